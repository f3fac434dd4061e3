"""Which screen a player gets: the live one in a terminal, and otherwise the plain one."""

import os
import sys

import click

from shutbox_cli.play.display.screen import PlainScreen, Screen

plain_flag = click.option(
    "--plain", is_flag=True, help="Only print lines, as for a pipe or a screen reader."
)


def screen_for(plain: bool) -> Screen:
    are_terminals = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if plain or not are_terminals or os.environ.get("TERM") in ("dumb", "unknown"):
        return PlainScreen()
    # Imported late: prompt_toolkit takes a while to load, and a pipe has no use for it.
    from shutbox_cli.play.display.live_screen import LiveScreen

    return LiveScreen()
