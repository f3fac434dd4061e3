"""The finished turns in a record, without the shuts that were taken back. Needs no seed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from shutbox_game import box, turn
from shutbox_game.refusal import Refusal
from shutbox_game.review import Play
from shutbox_game.rules import Rules
from shutbox_game.turn import Turn
from shutbox_protocol.events import Event, Rolled, SeatLeft, TilesShut, TurnEnded, Undone
from shutbox_protocol.record import Record
from shutbox_protocol.records.fault import RecordFault


@dataclass(frozen=True)
class PlayedTurn:
    seat: int
    round: int
    plays: list[Play]
    score: int


def finished_turns(record: Record, rules: Rules) -> Iterator[PlayedTurn]:
    """Raises RecordFault for a move or score that the rules do not allow."""
    current: Turn | None = None
    plays: list[Play] = []
    round = 0
    for number, event in enumerate(record.events, 1):
        if isinstance(event, Rolled) and current is None:
            current, plays, round = turn.fresh(rules, event.seat), [], event.round
        if isinstance(event, SeatLeft) and current and current.seat == event.seat:
            current = None
        elif event.type == "round_ended":
            current = None  # a play-off can be decided in mid-turn
        elif isinstance(event, Rolled | TilesShut | Undone | TurnEnded):
            try:
                if (
                    current is None
                    or current.seat != event.seat
                    or not 0 <= event.seat < len(record.seats)
                ):
                    raise Refusal("not_your_turn", "It is not that seat's turn.")
                current = _after(rules, current, plays, event)
            except Refusal as refusal:
                problem = f"Event {number} ({event.type}) is not allowed: {refusal.message}"
                raise RecordFault(problem) from None
            if isinstance(event, TurnEnded):
                yield PlayedTurn(event.seat, round, plays, event.score)
                current = None


def _after(rules: Rules, before: Turn, plays: list[Play], event: Event) -> Turn:
    if isinstance(event, Rolled):
        if len(event.dice) not in (1, 2) or not all(1 <= face <= 6 for face in event.dice):
            raise Refusal("illegal_move", "Those are no dice.")
        plays.append(Play(tuple(event.dice), auto_roll=event.auto))
        return turn.roll(rules, before, tuple(event.dice))
    if isinstance(event, TilesShut):
        plays[-1] = replace(plays[-1], tiles=tuple(sorted(event.tiles)), auto_shut=event.auto)
        return turn.shut(rules, before, plays[-1].tiles)
    if isinstance(event, Undone):
        plays[-1] = replace(plays[-1], tiles=(), auto_shut=False)
        return turn.undo(before)
    stuck = before.must_shut and not box.options(rules.shuts, before.box, before.dice)
    if not (stuck or not before.box) or getattr(event, "score", None) != box.score(
        rules, before.box
    ):
        raise Refusal("illegal_move", "The turn does not end with that score.")
    return before
