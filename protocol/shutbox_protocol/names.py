"""When two names count as one in a room."""

from unicodedata import normalize


def fold_name(name: str) -> str:
    return normalize("NFC", name.casefold())
