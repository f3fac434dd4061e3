"""Tokens and player ids. An id is a hash of its token, so no token is ever stored."""

import hashlib
import re
import secrets

from shutbox_game.refusal import Refusal

_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def player_id(token: str) -> str:
    if not _TOKEN.fullmatch(token):
        raise Refusal("bad_token", "That is not a token from this server. Say hello without one.")
    return hashlib.sha256(b"shutbox player " + token.encode()).hexdigest()[:24]
