"""Getting into the right room: the one named, the one with our seat, or a new one."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import click

from shutbox_cli.session.identities import StoredIdentity
from shutbox_client import Client, Refused, Room
from shutbox_game.strategies import Level


@dataclass(frozen=True)
class PlayOptions:
    """What the command line asked for."""

    code: str | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    bots: tuple[Level, ...] = ()
    watch: bool = False
    new: bool = False
    save: Path | None = None
    plain: bool = False

    @property
    def new_room(self) -> dict[str, Any]:
        beside_rules = {"bots": list(self.bots), "no_seat": self.watch and not self.code}
        return self.rules | {name: value for name, value in beside_rules.items() if value}


@dataclass(frozen=True)
class Joined:
    room: Room
    is_new: bool = False
    note: str | None = None
    wants_seat: bool = False


async def enter_room(client: Client, saved: StoredIdentity, options: PlayOptions) -> Joined:
    if options.code:
        hosts_it = options.code == saved.room and "no_seat" in saved.opened_with
        joined = await _join(client, options.code, options.watch or hosts_it)
        if options.code == saved.room and saved.had_seat and not joined.room.my_seats:
            return replace(joined, note=f"You no longer have your seat here. {joined.note or ''}")
        return joined
    # The same command again, as after a crash, means the same game.
    may_return = not options.new and options.new_room in ({}, saved.opened_with)
    room, note = await _rejoin(client, saved.room) if may_return and saved.room else (None, None)
    if room:
        return Joined(room, note=note)
    try:
        return Joined(await client.create(watch=options.watch, **options.rules), True, note)
    except Refused as refusal:
        if refusal.code == "bad_message" and options.watch and "watch" in refusal.message:
            raise click.ClickException("This server is too old for --no-seat.") from None
        raise


def has_place(room: Room) -> bool:
    """Whether there is something to come back to."""
    return not room.gone and bool(room.my_seats or room.is_owner or room.place_in_queue)


async def _join(client: Client, code: str, watch: bool) -> Joined:
    try:
        room, note = await client.join(code, watch=watch), "A match is on."
    except Refused as refusal:
        if refusal.code != "room_full" or watch:
            raise
        room, note = await client.join(code, watch=True), "Every seat is taken."
    return Joined(room) if watch or room.my_seats else Joined(room, note=note, wants_seat=True)


async def _rejoin(client: Client, code: str) -> tuple[Room | None, str | None]:
    """The room if it is worth returning to, and what to say of it either way."""
    try:
        room = await client.join(code, watch=True)
    except Refused as refusal:
        why = {
            "kicked": f"The host kicked you out of room {code}",
            "locked": f"Room {code} is locked",
        }
        return (
            None,
            f"{why[refusal.cause]}, so this is a new one." if refusal.cause in why else None,
        )
    state = room.state
    people = {seat.player for seat in state.seats if seat.kind == "human" and not seat.left}
    has_company = bool(people - {client.player.id} or state.waiting)
    if has_place(room) and (state.phase != "finished" or has_company):
        where = "your seat" if room.my_seats else "your room" if room.is_owner else "the queue"
        return room, f"You are back in {where}. For another room, use --new."
    note = None if has_place(room) else f"You have no seat in room {code}, so this is a new one."
    await room.leave()
    return None, note
