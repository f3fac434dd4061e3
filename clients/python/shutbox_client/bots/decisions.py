"""From a turn to a legal move, whatever the strategy does."""

import traceback
from dataclasses import dataclass
from pathlib import Path

from shutbox_client.bots.thinker import Thinker, TooSlow
from shutbox_game.choices import BadChoice, Choice, ask
from shutbox_game.strategies import STEADY, Position, Strategy, position
from shutbox_game.tiles import mask_of, spoken
from shutbox_protocol.state import State, Turn

_MOST_QUOTED = 200


@dataclass(frozen=True)
class Decision:
    """A number of dice or the tiles to shut, and what went wrong if Steady had to choose."""

    choice: Choice
    fault: str | None = None


def position_of(state: State, turn: Turn) -> Position:
    scores = [seat.score for seat in state.seats if seat.score is not None and not seat.left]
    rules, dice = state.rules.for_game(), tuple(turn.dice or ())
    return position(rules, mask_of(turn.open), dice, min(scores, default=None))


async def decide(strategy: Strategy, thinker: Thinker, state: State, turn: Turn) -> Decision:
    if not turn.dice and 1 not in turn.may_roll:
        return Decision(2)
    try:
        now = position_of(state, turn)
    except ValueError as error:
        # Steady needs no rules: the server lists the options, biggest tiles first.
        fault = f"This version cannot play the room's rules: {error} Steady chose instead."
        return Decision(tuple(turn.options[0]) if turn.dice else 1, fault)
    try:
        answer = await thinker.call(lambda: _attempt(strategy, now))
    except TooSlow as slow:
        answer = str(slow)
    if not isinstance(answer, str):
        return Decision(answer)
    asked = f"tiles(), for a roll of {sum(now.dice)} with" if now.dice else "dice(), with"
    fault = f"{asked} {spoken(now.open)} open, {answer.removesuffix('.')}. Steady chose instead."
    return Decision(ask(STEADY, now), fault)


def _attempt(strategy: Strategy, now: Position) -> Choice | str:
    """The choice, or what was wrong."""
    try:
        return ask(strategy, now)
    except BadChoice as bad:
        return _raised(bad.__cause__) if bad.__cause__ else bad.problem
    except BaseException as error:  # nothing that a strategy raises may end the other tables
        return _raised(error)


def _raised(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    what = traceback.format_exception_only(error)[-1].strip()[:_MOST_QUOTED]
    return f"raised {what} ({Path(frame.filename).name}, line {frame.lineno})"
