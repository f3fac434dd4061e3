"""Roll, shut and undo."""

from shutbox_protocol import commands
from shutbox_server.commands.room_command import C, RoomCommand
from shutbox_server.live.member import Request
from shutbox_server.room import play
from shutbox_server.room.model import Change, Room


class Move(RoomCommand[C]):
    suits_daily_box = True

    def may_use_cache(self, room: Room) -> bool:
        return True  # only the player to move gets past `apply`


class Roll(Move[commands.Roll]):
    def apply(self, room: Room, now: int) -> Change:
        return play.roll(room, self.player, self.command.dice or 2, self.command.step, now)


class Shut(Move[commands.Shut]):
    def apply(self, room: Room, now: int) -> Change:
        return play.shut(room, self.player, self.command.tiles, self.command.step, now)


class Undo(Move[commands.Undo]):
    def __init__(self, most: int, request: Request, command: commands.Undo) -> None:
        super().__init__(request, command)
        self._most = most

    def apply(self, room: Room, now: int) -> Change:
        return play.undo(room, self.player, self.command.step, self._most)
