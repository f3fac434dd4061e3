"""The bots that take invitations. Each node lists its own in the note of its heartbeat."""

from typing import Any

import msgspec

from shutbox_game.refusal import Refusal
from shutbox_protocol.messages import OnlineBot
from shutbox_server.live.member import Member, notify
from shutbox_server.store.base import Store

INBOX = "invitations"

_MOST_OFFERS = 500


class BotDirectory:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.offers: dict[Member, int] = {}

    def offer(self, bot: Member, games: int) -> None:
        if bot.player.kind != "bot":
            raise Refusal("forbidden", 'Only a bot takes invitations: say hello with "bot": true.')
        if not games:
            self.offers.pop(bot, None)
        elif bot in self.offers or len(self.offers) < _MOST_OFFERS:
            self.offers[bot] = games
        else:
            raise Refusal("room_full", f"This server already lists {_MOST_OFFERS} bots.")

    def note(self) -> bytes:
        return msgspec.msgpack.encode(
            [
                {
                    "id": bot.player.id,
                    "name": bot.player.name,
                    "games": n,
                    "playing": len(bot.rooms),
                }
                for bot, n in self.offers.items()
            ]
        )

    async def online(self) -> dict[str, tuple[OnlineBot, str]]:
        """Each bot, by player id, with its node."""
        notes = await self._store.notes()
        return {
            bot["id"]: (OnlineBot.model_validate(bot), node)
            for node, note in notes.items()
            for bot in msgspec.msgpack.decode(note)
        }

    async def invite(self, bot: str, node: str, invitation: dict[str, Any]) -> None:
        await self._store.tell(INBOX, node, msgspec.msgpack.encode((bot, invitation)))

    def deliver(self, news: bytes) -> None:
        player, invitation = msgspec.msgpack.decode(news)
        # The newest connection, should an old one linger.
        for bot in reversed(self.offers):
            if bot.player.id == player:
                notify(bot, invitation)
                return
