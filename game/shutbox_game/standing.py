"""Where a match stands."""

from msgspec import Struct
from msgspec.structs import replace

from shutbox_game.dice import Dice
from shutbox_game.events import MatchEvent
from shutbox_game.rules import Rules
from shutbox_game.tiles import Tiles
from shutbox_game.turn import Turn

Seats = tuple[int, ...]


class LastTurn(Struct, frozen=True, gc=False):
    seat: int
    dice: Dice
    open: Tiles
    score: int


class LastRound(Struct, frozen=True, gc=False):
    round: int
    scores: tuple[int | None, ...]
    winners: Seats
    playoff: Seats


class Match(Struct, frozen=True, array_like=True, gc=False):
    """Fields are stored by position, with one place for a turn. Use `turns`, which has all."""

    rules: Rules
    number: int
    seed: bytes
    nonces: tuple[str, ...]
    house: Seats
    step: int  # the last that its room gave to a decision; the game only carries it
    wins: tuple[int, ...]
    totals: tuple[int, ...]
    scores: tuple[int | None, ...] = ()  # this round's
    left: Seats = ()
    round: int = 0
    full_rounds: int = 0  # finished rounds that were no play-off
    playoff: Seats = ()  # who plays this round, if it is a play-off
    turn: Turn | None = None
    last_turn: LastTurn | None = None
    last_round: LastRound | None = None
    winners: Seats = ()
    stopped: bool = False
    other_turns: tuple[Turn, ...] = ()

    def __repr__(self) -> str:
        # The default would show the seed.
        return f"<Match {self.number}, round {self.round}, {self.turns}>"

    def __rich_repr__(self) -> list[tuple[str, object]]:
        # So would the locals in a rich traceback.
        return [("number", self.number), ("round", self.round), ("turns", self.turns)]

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Those in progress, in seat order: one if played in turn, none once the match is over."""
        return (self.turn, *self.other_turns) if self.turn else ()

    def with_turns(self, *turns: Turn) -> "Match":
        return replace(self, turn=turns[0] if turns else None, other_turns=turns[1:])

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def seats(self) -> int:
        return len(self.nonces)

    @property
    def remaining(self) -> Seats:
        seats = range(len(self.nonces))
        return tuple([seat for seat in seats if seat not in self.left] if self.left else seats)


Outcome = tuple[Match, tuple[MatchEvent, ...]]
