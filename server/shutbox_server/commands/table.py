"""Setting the table: seats, rules, nonces, the start and stand-ins."""

import secrets

from shutbox_game.dice import SEED_BYTES
from shutbox_protocol import commands
from shutbox_server.commands.room_command import RoomCommand
from shutbox_server.room import play, seating
from shutbox_server.room.model import Change, Room


class Start(RoomCommand[commands.Start]):
    def apply(self, room: Room, now: int) -> Change:
        return play.start(room, self.player, secrets.token_bytes(SEED_BYTES), now)


class Nonce(RoomCommand[commands.Nonce]):
    def apply(self, room: Room, now: int) -> Change:
        value, commitment = self.command.value, self.command.commitment
        return seating.give_nonce(room, self.player, value, commitment), ()


class SetRules(RoomCommand[commands.SetRules]):
    def apply(self, room: Room, now: int) -> Change:
        return seating.set_rules(room, self.player, self.command.rules.changes()), ()


class RemoveSeat(RoomCommand[commands.RemoveSeat]):
    def apply(self, room: Room, now: int) -> Change:
        return seating.remove_seat(room, self.player, self.command.seat, self.command.name, now)


class AddBot(RoomCommand[commands.AddBot]):
    def apply(self, room: Room, now: int) -> Change:
        return seating.add_bot(room, self.player, self.command.level), ()


class AddLocal(RoomCommand[commands.AddLocal]):
    def apply(self, room: Room, now: int) -> Change:
        return seating.add_local(room, self.player, self.command.name), ()


class StandIn(RoomCommand[commands.StandIn]):
    def apply(self, room: Room, now: int) -> Change:
        return seating.stand_in(room, self.player, self.command.seat), ()
