"""Who sits where: a seat's name, and the list of seats."""

from collections.abc import Iterable

from shutbox_cli.text.styled import Line, line
from shutbox_cli.text.words import counted, listed
from shutbox_protocol.state import Seat, State


def name_at(state: State, seat: int) -> str:
    """With its seat number, counted from 1, where a name alone would not tell."""
    if seat >= len(state.seats):
        return f"Seat {seat + 1}"
    name = state.seats[seat].name
    is_shared = sum(other.name == name for other in state.seats) > 1
    return f"{name} ({seat + 1})" if is_shared else name


def names_at(state: State, seats: Iterable[int]) -> str:
    return listed([name_at(state, seat) for seat in seats])


def seat_lines(state: State, me: str) -> list[Line]:
    lines = []
    for number, seat in enumerate(state.seats):
        facts = []
        if state.phase != "lobby":
            by_wins = state.rules.format == "best_of" and len(state.seats) > 1
            facts.append(counted(seat.wins, "win") if by_wins else f"total {seat.total}")
            if state.phase == "playing" and seat.score is not None:
                facts.append(f"scored {seat.score}")
        to_move = state.turn is not None and state.turn.seat == number
        notes = _notes(state, seat, me)
        lines.append(
            line(
                f"{'*' if to_move else ' '} {number + 1}. ",
                ("bold" if to_move else "", seat.name),
                ("dim", f" ({', '.join(notes)})" if notes else ""),
                f": {', '.join(facts)}" if facts else "",
            )
        )
    lines += [line(("dim", f"     {bot.name} (invited)")) for bot in state.invited]
    if queue := ", ".join(each.name + " (you)" * (each.player == me) for each in state.waiting):
        lines.append(line(("dim", f"  Waiting for a seat: {queue}")))
    return lines


def _notes(state: State, seat: Seat, me: str) -> list[str]:
    if seat.left:
        return ["left"]
    notes = {
        "you": seat.player == me,
        "host": seat.player is not None and seat.player == state.host and not seat.local,
        "bot": seat.kind != "human",
        "offline": not seat.online and seat.kind != "house",
        "Steady stands in": seat.stand_in,
        "Steady stood in": seat.stood_in and not seat.stand_in,
    }
    return [note for note, applies in notes.items() if applies]
