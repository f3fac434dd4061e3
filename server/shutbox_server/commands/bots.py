"""Online bots: offering games, listing, inviting and declining."""

from contextlib import suppress

from shutbox_protocol import commands
from shutbox_protocol.messages import OnlineBot
from shutbox_server.commands.base import OwnReplyJob, RoomJob
from shutbox_server.live.member import Member, answer
from shutbox_server.live.queue import LiveRoom
from shutbox_server.live.rooms import Hub
from shutbox_server.room import invitations
from shutbox_server.room.model import Change, Room
from shutbox_server.store.base import StoreUnavailable


async def offer(hub: Hub, sender: Member, command: commands.Offer) -> dict[str, object]:
    if sender.is_open:
        hub.bots.offer(sender, min(command.games, hub.settings.rooms_per_connection))
    await hub.beat()
    return {"type": "ok"}


async def list_bots(hub: Hub, sender: Member, command: commands.ListBots) -> dict[str, object]:
    bots = [bot for bot, _ in (await hub.bots.online()).values()]
    bots.sort(key=lambda bot: (bot.name.casefold(), bot.id))
    return {"type": "bots", "bots": [bot.model_dump() for bot in bots]}


class Invite(RoomJob[commands.Invite]):
    suits_daily_box = False

    _bot: OnlineBot | None
    _node: str

    async def prepare(self, live: LiveRoom, room: Room) -> None:
        self._bot, self._node = (await live.hub.bots.online()).get(self.command.bot, (None, ""))

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        return invitations.invite(room, self.sender.player, self._bot, now), ()

    async def finish(self, live: LiveRoom, announced: bool) -> None:
        await super().finish(live, announced)
        host = self.sender.player
        invitation = {
            "type": "invitation",
            "room": live.journal.code,
            "host": {"id": host.id, "name": host.name},
            "rules": live.head.room.rules,
        }
        with suppress(StoreUnavailable):  # the room will report that the bot did not answer
            await live.hub.bots.invite(self.command.bot, self._node, invitation)


class Decline(OwnReplyJob[commands.Decline]):
    for_members_only = False

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        return invitations.decline(room, self.sender.player, self.command.reason)

    async def finish(self, live: LiveRoom, announced: bool) -> None:
        answer(self.sender, self.id, {"type": "ok"})
