"""What a server allows. `welcome` carries these; the defaults are the server's."""

from pydantic import BaseModel, Field


class Limits(BaseModel, frozen=True):
    """The limits that concern a client. A null rate means that the server lifts it."""

    frame_bytes: int = Field(default=8192, description="The largest frame that a client may send.")
    name_chars: int = 32
    chat_chars: int = 280
    commands_per_second: float | None = 100
    command_burst: int | None = 200
    chats_per_second: float | None = 1
    chat_burst: int | None = 5
    rooms_per_connection: int = 64
    watchers_per_room: int = 200
    undos_per_turn: int = 50
    matches_kept: int = 20
    chat_lines_kept: int = 200
    idle_seconds: float = 60
