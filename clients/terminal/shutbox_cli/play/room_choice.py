"""Getting into the right room: the one named, the one with our seat, or a new one."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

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
        return {**self.rules, "bots": list(self.bots)} if self.bots else self.rules


@dataclass(frozen=True)
class Joined:
    room: Room
    is_new: bool = False
    note: str | None = None


async def enter_room(client: Client, saved: StoredIdentity, options: PlayOptions) -> Joined:
    if options.code:
        return await _join(client, options.code, options.watch)
    # The same command again, as after a crash, means the same game.
    may_return = not options.new and options.new_room in ({}, saved.opened_with)
    if may_return and saved.room and (room := await _rejoin(client, saved.room)):
        return Joined(room, note="You are back in your seat. For another room, use --new.")
    return Joined(await client.create(**options.rules), is_new=True)


async def _join(client: Client, code: str, watch: bool) -> Joined:
    try:
        room = await client.join(code, watch=watch)
    except Refused as refusal:
        if refusal.code != "room_full" or watch:
            raise
        return Joined(await client.join(code, watch=True), note="Every seat is taken.")
    if watch or room.my_seats:
        return Joined(room)
    return Joined(room, note="A match is on. You will get a seat when it ends, if one is free.")


async def _rejoin(client: Client, code: str) -> Room | None:
    try:
        room = await client.join(code, watch=True)
    except Refused:
        return None
    players = {seat.player for seat in room.state.seats if seat.kind == "human" and not seat.left}
    if room.my_seats and (room.state.phase != "finished" or len(players) > 1):
        return room
    await room.leave()
    return None
