"""Records of matches played straight through the game, to check and to tamper with."""

from random import Random

import msgspec

from shutbox_game import dice, match
from shutbox_game.rules import Rules
from shutbox_game.strategies import LEVELS, STEADY, house_strategy


class Recorder:
    """Each seat is a level, for a house bot, or a person's name."""

    def __init__(self, *seats, seed=1, nonces=None, **rules):
        self.seats = seats
        self.random = Random(seed)
        house = [number for number, seat in enumerate(seats) if seat in LEVELS]
        nonces = nonces or ["" if seat in house else f"n{seat}" for seat in range(len(seats))]
        self.events = []
        self.do(match.start(Rules(**rules), self.random.randbytes(32), nonces, house=house))

    def do(self, outcome):
        self.match, events = outcome
        self.events += events
        return self

    def any_turn(self):
        turns = self.match.turns
        return self.random.choice(turns) if turns[1:] else self.match.turn

    def move(self, strategy=None, auto=False, seat=None):
        seat = self.any_turn().seat if seat is None else seat
        name = self.seats[seat]
        strategy = strategy or (house_strategy(name, self.random) if name in LEVELS else STEADY)
        return self.do(match.move(self.match, seat, strategy, auto))

    def undo(self, seat=0):
        return self.do(match.undo(self.match, seat))

    def leave(self, *seats):
        return self.do(match.leave(self.match, seats))

    def stop(self):
        return self.do(match.stop(self.match))

    def finish(self, strategy=None, auto=False):
        """Play to the end, and give the record as plain JSON values."""
        while self.match.turn:
            self.move(strategy, auto)
        record = {
            "format": 2 if self.match.stopped or self.match.rules.play == "together" else 1,
            "room": "K7QXM2",
            "match": self.match.number,
            "ended": 1_800_000_000_000,
            "rules": self.match.rules,
            "seats": [_seat(name) for name in self.seats],
            "commitment": dice.commitment(self.match.seed),
            "seed": self.match.seed.hex(),
            "nonces": self.match.nonces,
            "winners": self.match.winners,
            "events": self.events,
        }
        return msgspec.json.decode(msgspec.json.encode(record))


def _seat(name):
    if name in LEVELS:
        return {"player": None, "name": name.title(), "kind": "house", "level": name}
    return {"player": f"id-{name}", "name": name, "kind": "human"}


def first(record, kind):
    return next(event for event in record["events"] if event["type"] == kind)
