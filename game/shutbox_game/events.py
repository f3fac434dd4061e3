"""What happens in a match. Each encodes as the protocol's event of the same name."""

from typing import Literal

from msgspec import Struct

from shutbox_game.dice import Dice
from shutbox_game.tiles import Tiles


class Event(Struct, frozen=True, tag_field="type", omit_defaults=True, gc=False):
    pass


class MatchStarted(Event, frozen=True, tag="match_started"):
    match: int
    commitment: str
    nonces: tuple[str, ...]


class Rolled(Event, frozen=True, tag="rolled"):
    round: int
    seat: int
    dice: Dice
    auto: bool = False


class Shut(Event, frozen=True, tag="shut"):
    seat: int
    tiles: Tiles
    auto: bool = False


class Undone(Event, frozen=True, tag="undone"):
    seat: int
    tiles: Tiles


class TurnEnded(Event, frozen=True, tag="turn_ended"):
    seat: int
    score: int
    open: Tiles


class RoundEnded(Event, frozen=True, tag="round_ended"):
    round: int
    scores: tuple[int | None, ...]
    winners: tuple[int, ...]
    playoff: tuple[int, ...]


class SeatLeft(Event, frozen=True, tag="seat_left"):
    seat: int
    removed: bool = False


class MatchEnded(Event, frozen=True, tag="match_ended"):
    match: int
    winners: tuple[int, ...]
    reason: Literal["played", "forfeit"]
    seed: str | None
    stopped: bool = False


MatchEvent = MatchStarted | Rolled | Shut | Undone | TurnEnded | RoundEnded | SeatLeft | MatchEnded
