"""No two members or seats show one name."""

from collections.abc import Container
from itertools import count

from shutbox_protocol.names import fold_name
from shutbox_server.room.model import Room


def taken(room: Room, player: str | None) -> set[str]:
    """Folded. A seat that has left is still shown, so only its own player may use its name."""
    seats = {fold_name(seat.name) for seat in room.seats if not seat.left or seat.player != player}
    return seats | {fold_name(watcher.name) for watcher in room.roster.watchers.values()}


def distinct(wanted: str, taken: Container[str], most_chars: int) -> str:
    if fold_name(wanted) not in taken:
        return wanted
    numbered = (_numbered(wanted, str(number), most_chars) for number in count(2))
    return next(name for name in numbered if fold_name(name) not in taken)


def _numbered(name: str, number: str, most_chars: int) -> str:
    stem = name[: max(0, most_chars - len(number) - 1)].rstrip()
    return f"{stem} {number}" if stem else number
