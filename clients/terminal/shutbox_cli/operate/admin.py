"""`shutbox admin`: list, show and close the stored rooms."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import click

from shutbox_cli.operate.setting_flags import read_settings, setting_flags
from shutbox_cli.text.console import confirm_deletion
from shutbox_cli.text.words import counted
from shutbox_game.refusal import Refusal
from shutbox_protocol.text import printable, room_code
from shutbox_server.process import logs
from shutbox_server.process.admin import Admin, admin
from shutbox_server.store.base import StoreUnavailable

T = TypeVar("T")

store_flags = setting_flags("redis", "data", "key_prefix")


@click.group("admin")
def command() -> None:
    """List, show and close rooms, straight from the store. The server may be running."""


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
@store_flags
def list_rooms(as_json: bool, **flags: Any) -> None:
    """List every room."""

    async def print_all(rooms: Admin) -> None:
        count = 0
        async for room in rooms.rooms():
            click.echo(json.dumps(room) if as_json else _line(room))
            count += 1
        click.echo(f"{counted(count, 'room')}.", err=True)

    _with_store(flags, print_all)


@command.command()
@click.argument("code")
@store_flags
def show(code: str, **flags: Any) -> None:
    """Print a room's public state, and the nodes that serve it, as JSON."""
    room = _with_store(flags, lambda rooms: rooms.show(_code(code)))
    if room is None:
        raise _no_room(code)
    click.echo(json.dumps(room, indent=2, ensure_ascii=False))


@command.command()
@click.argument("code")
@click.option("--yes", "is_sure", is_flag=True, help="Do not ask first.")
@store_flags
def close(code: str, is_sure: bool, **flags: Any) -> None:
    """Delete a room for good, and tell those who are in it."""
    if not is_sure:
        confirm_deletion(f"Delete room {_code(code)}, with its records and chat?")
    if not _with_store(flags, lambda rooms: rooms.close(_code(code))):
        raise _no_room(code)
    click.echo(f"Closed room {_code(code)}.")


def _with_store(flags: dict[str, Any], work: Callable[[Admin], Awaitable[T]]) -> T:
    async def run() -> T:
        async with admin(settings) as rooms:
            return await work(rooms)

    settings = read_settings(flags)
    logs.silence()
    try:
        return asyncio.run(run())
    except (StoreUnavailable, Refusal) as error:
        raise click.ClickException(str(error)) from None


def _code(typed: str) -> str:
    if (code := room_code(typed)) is None:
        raise _no_room(typed)
    return code


def _no_room(typed: str) -> click.ClickException:
    return click.ClickException(f"There is no room {printable(typed)}.")


def _line(room: dict[str, Any]) -> str:
    if "problem" in room:
        return f"{room['room']}  {room['problem']}"
    state = room["state"]
    seats = [seat for seat in state["seats"] if not seat["left"]]
    online = sum(seat["online"] and seat["kind"] != "house" for seat in seats)
    match = f"daily {state['daily']}" if state["daily"] else f"match {state['match']}"
    phase = "stopped" if state.get("stopped") else state["phase"]
    names = printable(", ".join(seat["name"] for seat in seats)) or "no seats"
    notes = {f"{state['watchers']} watching": state["watchers"], "locked": state.get("locked")}
    more = "".join(f"  ({note})" for note, applies in notes.items() if applies)
    return f"{room['room']}  {phase:<8}  {match:<16}  {online} online  {names}{more}"
