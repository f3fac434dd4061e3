"""The commands that only read a room."""

import asyncio

from shutbox_game.refusal import Refusal
from shutbox_game.solver import solver_for
from shutbox_protocol import commands
from shutbox_protocol.record import Record
from shutbox_protocol.records.reviewing import review
from shutbox_server.commands.base import OwnReplyJob
from shutbox_server.live.member import answer
from shutbox_server.live.queue import LiveRoom
from shutbox_server.live.timer import solve
from shutbox_server.room import hints
from shutbox_server.room.model import Room


class Hint(OwnReplyJob[commands.Hint]):
    async def prepare(self, live: LiveRoom, room: Room) -> None:
        if room.turn and room.rules.hints:
            await solve(hints.solver(room))

    async def finish(self, live: LiveRoom, announced: bool) -> None:
        hint = hints.hint(live.head.room, self.sender.player)
        answer(self.sender, self.id, {"type": "hint", "room": live.journal.code, **hint})


class Replay(OwnReplyJob[commands.Replay]):
    async def finish(self, live: LiveRoom, announced: bool) -> None:
        record = await live.journal.record(live.head, self.command.match, live.hub.now())
        answer(self.sender, self.id, {"type": "replay", "record": record})


class Review(OwnReplyJob[commands.ReviewMatch]):
    for_members_only = False

    async def finish(self, live: LiveRoom, announced: bool) -> None:
        sender, journal = self.sender, live.journal
        is_member = journal.code in sender.rooms or live.head.room.seats_of(sender.player.id)
        stored = await journal.record(live.head, self.command.match, live.hub.now())
        record = Record.model_validate(stored)
        if not is_member and all(seat.player != sender.player.id for seat in record.seats):
            raise Refusal(
                "forbidden", "Only a match's players and the room's members may review it."
            )
        await solve(solver_for(record.rules.for_game(), "low_score"))
        if len(record.seats) == 1:
            await solve(solver_for(record.rules.for_game(), "shut_chance"))
        reviewed = await asyncio.to_thread(review, record)  # a long match takes tens of ms
        answer(
            sender, self.id, {"type": "review", "record": stored, "review": reviewed.model_dump()}
        )


class ChatHistory(OwnReplyJob[commands.ChatHistory]):
    async def finish(self, live: LiveRoom, announced: bool) -> None:
        lines = await live.journal.chat(live.head)
        message = {"type": "chat_history", "room": live.journal.code, "seq": live.head.seq}
        answer(self.sender, self.id, {**message, "lines": lines})
