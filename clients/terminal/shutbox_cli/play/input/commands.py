"""Handing a typed command to the part that carries it out."""

from shutbox_cli.play.display.screen import Screen
from shutbox_cli.play.input.confirmation import Confirmation
from shutbox_cli.play.input.moves import Moves
from shutbox_cli.play.input.parser import Command, InputError
from shutbox_cli.play.input.room_commands import RoomCommands
from shutbox_cli.play.input.seat_commands import SeatCommands
from shutbox_cli.play.input.table_commands import TableCommands
from shutbox_cli.play.people import People
from shutbox_client import Client, Room


class Commands:
    def __init__(
        self, client: Client, room: Room, people: People, screen: Screen, ask: Confirmation
    ) -> None:
        self.seats = SeatCommands(room, screen, ask)
        self._parts = (
            Moves(room, screen),
            RoomCommands(client, room, screen),
            self.seats,
            TableCommands(room, people, screen, ask),
        )
        self._client = client
        self._room = room
        self._screen = screen

    async def do(self, command: Command) -> None:
        verb, is_scripted = command.verb, self._screen.is_scripted
        if not (self._client.connected or is_scripted or verb == "help"):
            raise InputError("Not connected just now. Wait a moment, or type quit.")
        if verb in Moves.VERBS and self._room.has_stand_in:
            # Steady has moved since the player looked, so the move itself is not made.
            verb = "resume"
        elif verb in Moves.VERBS and is_scripted:
            # A script cannot see whose turn it is, so its moves wait for the bots.
            await self._room.until(lambda _: self._room.my_turn or not _is_bot_moving(self._room))
        part = next(part for part in self._parts if hasattr(part, verb))
        await getattr(part, verb)(command.rest)


def _is_bot_moving(room: Room) -> bool:
    return any(
        seat.kind == "house" or seat.stand_in or (seat.kind == "bot" and seat.online)
        for seat in (room.state.seats[turn.seat] for turn in room.turns)
    )
