"""Coming and going: create, join and leave."""

import secrets

from shutbox_game.dice import SEED_BYTES
from shutbox_game.refusal import Refusal
from shutbox_protocol import commands
from shutbox_protocol.text import new_room_code
from shutbox_server.commands.base import C, RoomJob
from shutbox_server.live.audience import Update
from shutbox_server.live.member import Member, answer
from shutbox_server.live.queue import LiveRoom
from shutbox_server.live.rooms import Hub
from shutbox_server.room import presence, seating
from shutbox_server.room.model import Change, Room


class Entering(RoomJob[C]):
    """Makes the sender's connection a member."""

    for_members_only = False
    _reserved = False

    def connected(self, live: LiveRoom) -> list[str]:
        players = super().connected(live)
        if self.is_new(live) and self.sender.is_open:
            players.append(self.sender.player.id)
        return players

    def is_new(self, live: LiveRoom) -> bool:
        return live.journal.code not in self.sender.rooms

    def reserve(self, live: LiveRoom) -> None:
        """Count the room against the connection's limit now, as others may be on their way."""
        sender, most = self.sender, live.hub.settings.rooms_per_connection
        if self.is_new(live) and not self._reserved:
            if len(sender.rooms) + sender.entering >= most:
                raise Refusal("forbidden", f"A connection can be in {most} rooms. Leave one first.")
            self._reserved = True
            sender.entering += 1

    def release(self) -> None:
        self.sender.entering -= self._reserved
        self._reserved = False

    def admit(self, live: LiveRoom, update: Update) -> None:
        self.release()
        live.audience.add(self.sender)
        live.hub.refresh_listing(self.sender)
        answer(self.sender, self.id, update)

    def refuse(self, refusal: Refusal) -> None:
        self.release()
        super().refuse(refusal)


def create(hub: Hub, sender: Member, command: commands.Create) -> None:
    if sender.allowance:
        sender.allowance.address.new_rooms.take()
    Create(sender, command).try_a_code(hub)


class Create(Entering[commands.Create]):
    def try_a_code(self, hub: Hub) -> None:
        hub.room(new_room_code()).submit(self)

    def found(self, live: LiveRoom, room: Room | None) -> Room | None:
        if room is not None:
            self.try_a_code(live.hub)
            return None
        self.reserve(live)
        seed = secrets.token_bytes(SEED_BYTES)
        return seating.create(self.command.full_rules(), self.sender.player, seed)

    def announce(self, live: LiveRoom, update: Update) -> None:
        self.admit(live, update)


class Join(Entering[commands.Join]):
    _answered = False
    _is_ahead = False

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        self.reserve(live)
        self._is_ahead |= (self.command.since or 0) > live.head.seq  # before our own change
        room = seating.join(room, self.sender.player, bool(self.command.watch))
        most = live.hub.settings.watchers_per_room
        watches = self.is_new(live) and not room.seats_of(self.sender.player.id)
        if watches and presence.watchers(room) >= most:
            raise Refusal("room_full", f"This room has all the {most} watchers that it can take.")
        return room, ()

    def announce(self, live: LiveRoom, update: Update) -> None:
        self._answered = not self.is_new(live) and not self._is_ahead
        live.audience.broadcast(update, self.sender if self._answered else None, self.id)

    async def finish(self, live: LiveRoom, announced: bool) -> None:
        if self._answered:
            return
        since, mark, head = self.command.since, self.command.mark, live.head
        if since is None or not (self.is_new(live) or self._is_ahead):
            # A connection that is a member already has had every event.
            self.admit(live, live.update(()))
            return
        doubtful = self._is_ahead or (mark is None and 0 < since <= head.lost_up_to)
        entries = None if doubtful else await live.journal.since(since, mark, head)
        if entries is None:
            self.admit(live, live.update(()) | {"reset": True})
        else:
            self.admit(live, live.update([event for entry in entries for event in entry.events]))


class Leave(RoomJob[commands.Leave]):
    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        self.left = (self.sender.player.id,)
        return seating.leave(room, self.sender.player, now)

    def announce(self, live: LiveRoom, update: Update) -> None:
        super().announce(live, update)
        live.hub.refresh_listing(self.sender)
