"""A match with loaded dice, so that a test can show its position at a glance."""

from unittest.mock import patch

from msgspec.structs import replace

from shutbox_game import match
from shutbox_game.rules import Rules
from shutbox_game.tiles import TILES_OF, mask_of


class Table:
    """`events` are those of the last call."""

    def __init__(self, seats=2, *, number=1, house=(), **rules):
        self._do(match.start(Rules(**rules), bytes(32), [""] * seats, number=number, house=house))

    def _do(self, outcome):
        self.match, self.events = outcome
        return self

    @property
    def to_move(self):
        return self.match.turn and self.match.turn.seat

    @property
    def open(self):
        return TILES_OF[self.match.turn.box]

    def with_open(self, *tiles, seat=None):
        changed = replace(self._turn(seat), box=mask_of(tiles))
        turns = [changed if turn.seat == changed.seat else turn for turn in self.match.turns]
        self.match = replace(self.match, turns=tuple(turns))
        return self

    def _turn(self, seat):
        return self.match.turns[0] if seat is None else match.turn_of(self.match, seat)

    def roll(self, *faces, seat=None):
        with patch("shutbox_game.dice.faces", return_value=(*faces, 6)[:2]):
            return self._do(match.roll(self.match, self._turn(seat).seat, len(faces)))

    def shut(self, *tiles, seat=None):
        return self._do(match.shut(self.match, self._turn(seat).seat, tiles))

    def undo(self):
        return self._do(match.undo(self.match, self.to_move))

    def leave(self, *seats):
        return self._do(match.leave(self.match, seats))

    def turns(self, scores):
        """Play whole turns, given as {seat: score from 0 to 9} in the order that they must come."""
        for seat, score in scores.items():
            if score:
                self.with_open(score, seat=seat).roll(6, 6, seat=seat)
            else:
                self.with_open(9, seat=seat).roll(4, 5, seat=seat).shut(9, seat=seat)
        return self
