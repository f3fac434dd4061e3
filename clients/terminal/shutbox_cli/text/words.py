"""Rules, seats and tiles in words."""

from collections.abc import Iterable, Sequence

from shutbox_protocol.state import Rules, Seat, State

_UNUSUAL_RULES = {
    ("one_die", "total_six"): "one die once 6 or less is open",
    ("one_die", "never"): "always two dice",
    ("scoring", "digits"): "open tiles score as digits",
    ("scoring", "count"): "each open tile scores 1",
    ("shuts", "max_two"): "at most two tiles a roll",
    ("shuts", "faces"): "shut the total or the two faces",
    ("ties", "share"): "ties are shared",
    ("shut_wins", False): "a shut box does not end the round",
    ("first", "fixed"): "the first seat always starts",
    ("undo", False): "no undo",
    ("hints", False): "no hints",
}


def rules_in_words(rules: Rules) -> str:
    if rules.rounds == 1:
        length = "One round"
    elif rules.format == "best_of":
        length = f"Best of {rules.rounds}"
    else:
        length = f"Lowest total over {rules.rounds} rounds"
    parts = [length, f"{rules.tiles} tiles"]
    parts += [
        said for (name, value), said in _UNUSUAL_RULES.items() if getattr(rules, name) == value
    ]
    if rules.move_seconds:
        parts.append(f"{rules.move_seconds} s a move")
    parts.append(f"up to {counted(rules.max_seats, 'seat')}")
    return f"{', '.join(parts)}."


def name_at(state: State, seat: int) -> str:
    """With its seat number, counted from 1, where a name alone would not tell."""
    if seat >= len(state.seats):
        return f"Seat {seat + 1}"
    name = state.seats[seat].name
    is_shared = sum(other.name == name for other in state.seats) > 1
    return f"{name} ({seat + 1})" if is_shared else name


def names_at(state: State, seats: Iterable[int]) -> str:
    return listed([name_at(state, seat) for seat in seats])


def seat_notes(state: State, seat: Seat, me: str) -> list[str]:
    if seat.left:
        return ["left"]
    notes = {
        "you": seat.player == me,
        "host": seat.player is not None and seat.player == state.host and not seat.local,
        "bot": seat.kind != "human",
        "offline": not seat.online and seat.kind != "house",
        "Steady stands in": seat.stand_in,
    }
    return [note for note, applies in notes.items() if applies]


def listed(items: Sequence[object]) -> str:
    *others, last = map(str, items or ["nobody"])
    return f"{', '.join(others)} and {last}" if others else last


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def added(tiles: Iterable[int]) -> str:
    """As one would type them: 5+4."""
    return "+".join(map(str, sorted(tiles, reverse=True)))


def spaced(tiles: Iterable[int]) -> str:
    return " ".join(map(str, tiles))


def roll_in_words(dice: Sequence[int]) -> str:
    return f"{sum(dice)} ({listed(dice) if len(dice) > 1 else 'one die'})"
