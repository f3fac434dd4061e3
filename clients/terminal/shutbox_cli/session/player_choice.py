"""Which player a client command means, so that `play`, `daily` and `stats` agree."""

import getpass
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

import click

from shutbox_cli.session.identities import Identity, claim
from shutbox_cli.session.server_choice import data_folder
from shutbox_protocol.limits import Limits
from shutbox_protocol.text import clean


def name_flag(help: str = "The name that you play under.") -> Callable[[Any], Any]:
    return click.option("--name", type=_checked_name, metavar="TEXT", help=help)


def player_at(
    url: str, name: str | None, room: str | None = None, *, share: bool = False
) -> AbstractContextManager[Identity]:
    folder = data_folder() / "players"
    return claim(folder, url, room, name or _login_name(), name_was_given=bool(name), share=share)


def _checked_name(typed: str) -> str:
    try:
        # The server has its own limit on length, which it tells us only after `hello`.
        return clean(typed, "A name", Limits().frame_bytes // 8)
    except ValueError as error:
        raise click.UsageError(str(error)) from None


def _login_name() -> str:
    try:
        return clean(getpass.getuser()[:24], "A name", 24)
    except (KeyError, OSError, ValueError):
        return "Player"
