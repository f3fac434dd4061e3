"""Twins of `play.roll` and `play.shut` for a match played in turn. Tests hold them to those.

Nine moves in ten change only their turn, and these build no room and no match for them.
"""

from collections.abc import Sequence

from shutbox_game import rounds
from shutbox_game import turn as turns
from shutbox_game.box import options
from shutbox_game.dice import faces
from shutbox_game.events import Rolled, Shut
from shutbox_game.match import Match
from shutbox_game.turn import Turn
from shutbox_server.room.decisions import advance
from shutbox_server.room.model import Change, Room

# The turn after it, its event, and whether the turn goes on.
QuickMove = tuple[Turn, Rolled | Shut, bool]


def roll(match: Match, turn: Turn, count: int) -> QuickMove:
    """`match` may be as of any earlier move of the turn, here and in `shut`."""
    dice = faces(match.seed, match.nonces, match.round, turn.seat, turn.rolls)[:count]
    turn = turns.roll(match.rules, turn, dice)
    goes_on = options(match.rules.shuts, turn.box, dice) != ()
    return turn, Rolled(match.round, turn.seat, dice), goes_on


def shut(match: Match, turn: Turn, tiles: Sequence[int]) -> QuickMove:
    ascending = tuple(sorted(tiles))
    turn = turns.shut(match.rules, turn, ascending)
    return turn, Shut(turn.seat, ascending), turn.box != 0


def end_turn(room: Room, last: QuickMove, now: int) -> Change:
    assert room.match is not None
    match, events = rounds.end_turn(room.match, last[0], last[1])
    return advance(room, match, now), events
