"""One node's connections to a room, and the updates that they get."""

from collections.abc import Sequence
from typing import Any

from shutbox_protocol.codecs import Codec
from shutbox_server.journal.snapshot import Snapshot
from shutbox_server.live.member import Id, Member, framed, notify
from shutbox_server.room.view import View

Update = dict[str, Any]


class Audience:
    __slots__ = ("code", "members")

    def __init__(self, code: str) -> None:
        self.code = code
        self.members: list[Member] = []

    def add(self, member: Member) -> None:
        if member.is_open and member not in self.members:
            self.members.append(member)
            member.rooms.add(self.code)

    def remove(self, member: Member) -> None:
        if member in self.members:
            self.members.remove(member)
            member.rooms.discard(self.code)

    def players(self) -> list[str]:
        return [member.player.id for member in self.members]

    def update(self, snapshot: Snapshot, state: View, events: Sequence[object]) -> Update:
        return {
            "type": "update",
            "room": self.code,
            "seq": snapshot.seq,
            "mark": snapshot.version,
            "events": events,
            "state": state,
        }

    def broadcast(self, update: Update, sender: Member | None = None, id: Id = None) -> None:
        for member, frame in self.frames(update, sender, id):
            member.write(frame)
        if "left" in update:
            for member in [m for m in self.members if m.player.id in update["left"]]:
                self.remove(member)

    def frames(self, update: Update, sender: Member | None, id: Id) -> list[tuple[Member, bytes]]:
        """Encode once for each format. The sender gets its copy as the reply, member or not."""
        encoded: dict[Codec, bytes] = {}
        shared: dict[Codec, bytes] = {}
        frames = []
        if sender is not None:
            data = encoded[sender.codec] = sender.codec.encode(update)
            frames.append((sender, sender.as_reply(id, data)))
        for member in self.members:
            if member is not sender:
                codec = member.codec
                if codec not in shared:
                    shared[codec] = framed(codec, encoded.get(codec) or codec.encode(update))
                frames.append((member, shared[codec]))
        return frames

    def close(self, message: str) -> None:
        for member in list(self.members):
            notify(member, {"type": "room_closed", "room": self.code, "message": message})
            self.remove(member)
