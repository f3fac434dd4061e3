"""Which player a client command means, so that `play`, `daily` and `stats` agree."""

import getpass
from contextlib import AbstractContextManager

from shutbox_cli.session.identities import Identity, claim
from shutbox_cli.session.server_choice import data_folder
from shutbox_protocol.text import clean


def player_at(
    url: str, name: str | None, room: str | None = None, *, share: bool = False
) -> AbstractContextManager[Identity]:
    folder = data_folder() / "players"
    return claim(folder, url, room, name or _login_name(), name_was_given=bool(name), share=share)


def _login_name() -> str:
    try:
        return clean(getpass.getuser()[:24], "A name", 24)
    except (KeyError, OSError, ValueError):
        return "Player"
