"""Days as the protocol writes them (2026-01-31) and as the game counts them (from 1970)."""

from datetime import date, timedelta

_FIRST = date(1970, 1, 1)


def day_name(day: int) -> str:
    return (_FIRST + timedelta(days=day)).isoformat()


def day_number(name: str) -> int:
    return (date.fromisoformat(name) - _FIRST).days
