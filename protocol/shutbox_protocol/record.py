"""The record of a finished match: enough to replay it and check every roll."""

from pydantic import Field

from shutbox_game.strategies import Level
from shutbox_protocol.events import Events
from shutbox_protocol.open_model import Open, OpenModel
from shutbox_protocol.state import Kind, Rules

RECORD_FORMAT = 2  # the newest


def format_for(play: str, is_stopped: bool) -> int:
    """Outside readers go by this number, and refuse a record whose match does not fit it."""
    return 2 if play == "together" or is_stopped else 1


class RecordSeat(OpenModel):
    """Who played a seat."""

    player: str | None
    name: str
    kind: Open[Kind]
    level: Open[Level] | None = None
    local: bool = False


class Record(OpenModel):
    """A finished match, from `match_started` to `match_ended`, without chat."""

    format: int
    room: str
    match: int
    ended: int = Field(description="Unix ms.")
    rules: Rules
    seats: list[RecordSeat]
    commitment: str
    seed: str | None
    nonces: list[str]
    winners: list[int]
    events: Events
    daily: str | None = Field(default=None, description="The day, for a Daily Box.")
