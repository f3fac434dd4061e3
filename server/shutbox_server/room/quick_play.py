"""Twins of `play.roll` and `play.shut` for a match played in turn. Tests hold them to those.

Nine moves in ten change only their turn, and these build no room and no match for them.
"""

from collections.abc import Sequence

from msgspec import Struct

from shutbox_game import rounds
from shutbox_game import turn as turns
from shutbox_game.box import options
from shutbox_game.dice import faces
from shutbox_game.events import Rolled, Shut
from shutbox_game.match import Match
from shutbox_game.turn import Turn
from shutbox_server.room.decisions import advance
from shutbox_server.room.model import Change, Room


class QuickMove(Struct, gc=False):
    turn: Turn  # after it
    event: Rolled | Shut
    ends_turn: bool


def roll(match: Match, turn: Turn, count: int) -> QuickMove:
    """`match` may be as of any earlier move of the turn, here and in `shut`."""
    dice = faces(match.seed, match.nonces, match.round, turn.seat, turn.rolls)[:count]
    turn = turns.roll(match.rules, turn, dice)
    is_stuck = not options(match.rules.shuts, turn.box, dice)
    return QuickMove(turn, Rolled(match.round, turn.seat, dice), is_stuck)


def shut(match: Match, turn: Turn, tiles: Sequence[int]) -> QuickMove:
    ascending = tuple(sorted(tiles))
    turn = turns.shut(match.rules, turn, ascending)
    return QuickMove(turn, Shut(turn.seat, ascending), not turn.box)


def end_turn(room: Room, last: QuickMove, now: int) -> Change:
    assert room.match is not None
    match, events = rounds.end_turn(room.match, last.turn, last.event)
    return advance(room, match, now), events
