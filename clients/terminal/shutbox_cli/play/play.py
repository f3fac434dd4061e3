"""`shutbox play`: connect, find the room, play, and say goodbye."""

from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import click

from shutbox_cli.play.display.screen_choice import plain_flag, screen_for
from shutbox_cli.play.game_loop import GameLoop
from shutbox_cli.play.room_choice import PlayOptions, enter_room
from shutbox_cli.session.connection import connect_as
from shutbox_cli.session.identities import Identity
from shutbox_cli.session.player_choice import name_flag, player_at
from shutbox_cli.session.server_choice import local_url, room_and_url, url_flag
from shutbox_cli.session.signals import run_until_signalled
from shutbox_cli.text.rule_flags import ALL_RULES, rule_flags
from shutbox_cli.text.rules import rules_in_words
from shutbox_cli.text.styled import line
from shutbox_client.address import without_secrets
from shutbox_game.rules import MOST_SEATS
from shutbox_game.strategies import LEVELS, Level


@click.command("play", short_help="Play in the terminal.")
@click.argument("code", nargs=-1, metavar="[CODE]")
@url_flag()
@name_flag("What the table calls you.")
@click.option(
    "--bot",
    "bots",
    type=click.Choice(LEVELS, case_sensitive=False),
    multiple=True,
    help="Start at once against this house bot. Repeat it for more.",
)
@click.option("--watch", is_flag=True, help="Watch room CODE without taking a seat.")
@click.option("--new", is_flag=True, help="Open a new room, even if you have a seat in another.")
@click.option(
    "--save",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="Save the record of every match here.",
)
@plain_flag
@rule_flags(*ALL_RULES)
def command(
    code: tuple[str, ...],
    url: str | None,
    name: str | None,
    bots: tuple[Level, ...],
    watch: bool,
    new: bool,
    save: Path | None,
    plain: bool,
    rules: dict[str, Any],
) -> None:
    """Play in the terminal: join room CODE, return to your seat, or open a new room."""
    room, linked_url = room_and_url(" ".join(code)) if code else (None, None)
    if room and (rules or bots or new):
        raise click.UsageError("Rules, --bot and --new are for a new room: leave out the code.")
    if watch and not room:
        raise click.UsageError("--watch needs the code of a room.")
    if len(bots) >= (seats := rules.get("max_seats", MOST_SEATS)):
        raise click.UsageError(f"You and the bots need {len(bots) + 1} seats; there are {seats}.")
    if save and save.exists() and not save.is_dir():
        raise click.UsageError("--save takes a folder, and that is a file.")
    chosen_url = linked_url or url
    url = chosen_url or local_url()
    options = PlayOptions(room, rules, bots, watch, new, save, plain)
    with player_at(url, name, room) as identity:
        run_until_signalled(_play(url, identity, options, may_host=chosen_url is None))


async def _play(url: str, identity: Identity, options: PlayOptions, *, may_host: bool) -> None:
    async with AsyncExitStack() as stack:
        client, server = await stack.enter_async_context(
            connect_as(url, identity, may_host=may_host)
        )
        joined = await enter_room(client, identity.saved, options)
        room, saved = joined.room, identity.saved
        if room.code != saved.room and (room.my_seats or not options.watch):
            saved.room, saved.opened_with = room.code, options.new_room
        identity.save()

        screen = await stack.enter_async_context(screen_for(options.plain))
        join = f"shutbox play {room.code}" + ("" if may_host else f" --url {without_secrets(url)}")
        screen.show(
            line(("bold", f"Room {room.code}"), f". You are {client.player.name}."),
            line(f"To join: {join}"),
            line(rules_in_words(room.state.rules)),
        )
        hosting = server and server.is_ours and f"This terminal runs the server, at {url}."
        screen.show(*(line(("dim", note)) for note in (hosting, identity.trouble) if note))
        if joined.note:
            screen.show(line(joined.note))
        await GameLoop(client, joined, options, screen, server).run()
        if room.gone and room.code == saved.room:
            saved.room = None
            identity.save()
        elif not room.gone and room.my_seats and room.state.phase == "playing":
            screen.show(line(f"Your seat is kept. To come back: {join}"))
        if server and server.has_guests:
            screen.show(line("The server stops with this terminal; its games are saved."))
