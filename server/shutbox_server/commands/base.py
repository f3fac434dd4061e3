"""What all the commands that go to a room share."""

from typing import Generic, TypeVar

from shutbox_game.refusal import Refusal
from shutbox_protocol.commands import Command
from shutbox_server.live.audience import Update
from shutbox_server.live.job import Job
from shutbox_server.live.member import Member
from shutbox_server.live.queue import LiveRoom
from shutbox_server.room.model import Room

C = TypeVar("C", bound=Command)


def no_such_room(member: Member) -> Refusal:
    if member.allowance:
        try:
            member.allowance.address.wrong_codes.take()
        except Refusal as too_many:
            return too_many
    return Refusal("room_not_found", "There is no room with that code. Check it and try again.")


class RoomJob(Job, Generic[C]):
    """A command from a member: a connection that joined, or any of a seated player's."""

    sender: Member
    for_members_only = True
    suits_daily_box = True

    def __init__(self, sender: Member, command: C) -> None:
        self.sender, self.command, self.id = sender, command, command.id

    def found(self, live: LiveRoom, room: Room | None) -> Room | None:
        sender = self.sender
        if room is None:
            raise no_such_room(sender)
        if live.journal.code not in sender.rooms and not room.seats_of(sender.player.id):
            if sender.allowance:
                # Someone who guesses codes must not learn which guess was right.
                sender.allowance.address.wrong_codes.check()
            if room.day is not None:
                raise Refusal("forbidden", "That is someone else's Daily Box.")
            if self.for_members_only:
                raise Refusal("forbidden", "Join this room first.")
        if room.day is not None and not self.suits_daily_box:
            raise Refusal("forbidden", "The Daily Box is one try, alone, on fixed rules and dice.")
        return room


class OwnReplyJob(RoomJob[C]):
    """A command whose reply is not the update that everyone gets; `finish` sends it."""

    def announce(self, live: LiveRoom, update: Update) -> None:
        live.audience.broadcast(update)
