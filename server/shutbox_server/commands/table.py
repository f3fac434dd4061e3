"""The commands that change a room and are answered by its update."""

import secrets

from shutbox_game.dice import SEED_BYTES
from shutbox_protocol import commands
from shutbox_server.commands.base import RoomJob
from shutbox_server.live.queue import LiveRoom
from shutbox_server.room import play, seating
from shutbox_server.room.model import Change, Chat, Room


class Roll(RoomJob[commands.Roll]):
    is_move = True

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        return play.roll(room, self.sender.player, self.command.dice or 2, self.command.step, now)


class Shut(RoomJob[commands.Shut]):
    is_move = True

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        return play.shut(room, self.sender.player, self.command.tiles, self.command.step, now)


class Undo(RoomJob[commands.Undo]):
    is_move = True

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        most = live.hub.settings.undos_per_turn
        return play.undo(room, self.sender.player, self.command.step, most)


class Start(RoomJob[commands.Start]):
    suits_daily_box = False

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        return play.start(room, self.sender.player, secrets.token_bytes(SEED_BYTES), now)


class Nonce(RoomJob[commands.Nonce]):
    suits_daily_box = False

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        value, commitment = self.command.value, self.command.commitment
        return seating.give_nonce(room, self.sender.player, value, commitment), ()


class SetRules(RoomJob[commands.SetRules]):
    suits_daily_box = False

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        return seating.set_rules(room, self.sender.player, self.command.rules.changes()), ()


class RemoveSeat(RoomJob[commands.RemoveSeat]):
    suits_daily_box = False

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        seat, name = self.command.seat, self.command.name
        return seating.remove_seat(room, self.sender.player, seat, name, now)


class AddBot(RoomJob[commands.AddBot]):
    suits_daily_box = False

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        return seating.add_bot(room, self.sender.player, self.command.level), ()


class AddLocal(RoomJob[commands.AddLocal]):
    suits_daily_box = False

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        return seating.add_local(room, self.sender.player, self.command.name), ()


class StandIn(RoomJob[commands.StandIn]):
    suits_daily_box = False

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        return seating.stand_in(room, self.sender.player, self.command.seat), ()


class Say(RoomJob[commands.Chat]):
    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        player = self.sender.player
        return room, (Chat(player.id, player.name, self.command.text),)
