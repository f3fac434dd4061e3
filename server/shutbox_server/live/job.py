"""One thing to do in a room. A live room runs its jobs one at a time."""

from typing import TYPE_CHECKING

from shutbox_game.refusal import Refusal
from shutbox_server.live.audience import Update
from shutbox_server.live.member import Id, Member, answer
from shutbox_server.room.model import Change, Room

if TYPE_CHECKING:
    from shutbox_server.live.queue import LiveRoom


class Job:
    """As it stands, this is upkeep: catch up, and record who is connected."""

    __slots__ = ()

    sender: Member | None = None
    id: Id = None
    left: tuple[str, ...] = ()

    # A move changes nothing but the match, and may be tried on the cached room at once.
    is_move = False

    def found(self, live: "LiveRoom", room: Room | None) -> Room | None:
        """Given the stored room, if any: the room to work on. May refuse."""
        return room

    async def prepare(self, live: "LiveRoom", room: Room) -> None:
        """Fetch or compute what `apply` will need."""

    def apply(self, live: "LiveRoom", room: Room, now: int) -> Change:
        """May be called again, on a newer room, after a conflict."""
        return room, ()

    def connected(self, live: "LiveRoom") -> list[str]:
        """The player of each of this node's connections to the room, once the job is done."""
        return [player for player in live.audience.players() if player not in self.left]

    def announce(self, live: "LiveRoom", update: Update) -> None:
        """Send the update that holds this job's change."""
        live.audience.broadcast(update, self.sender, self.id)

    async def finish(self, live: "LiveRoom", announced: bool) -> None:
        """The last step. Nothing was announced if nothing changed."""
        if self.sender is not None and not announced:
            answer(self.sender, self.id, live.update(()))

    def refuse(self, refusal: Refusal) -> None:
        if self.sender is not None:
            self.sender.refuse(self.id, refusal)
