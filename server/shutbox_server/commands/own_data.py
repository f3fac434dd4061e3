"""A player's statistics: reading, exporting and deleting them."""

from collections.abc import Callable
from dataclasses import dataclass

from shutbox_game.daily import day_of
from shutbox_protocol import commands
from shutbox_protocol.codecs import JSON
from shutbox_protocol.messages import Exported, Ok, Player, StatsReport
from shutbox_protocol.statistics import Statistics
from shutbox_server.live.member import Request
from shutbox_server.results.players import Players
from shutbox_server.results.scorekeeper import Scorekeeper


@dataclass(frozen=True)
class OwnData:
    players: Players
    scorekeeper: Scorekeeper
    unsent_bytes: int
    now: Callable[[], int]

    async def stats(self, request: Request, command: commands.Stats) -> None:
        request.reply(StatsReport(type="stats", stats=await self._statistics(request)))

    async def export(self, request: Request, command: commands.ExportData) -> None:
        stats = await self._statistics(request)
        # One frame must stay well within what may wait for a client.
        records, bytes_left = [], self.unsent_bytes // 2
        for recent in stats.recent:
            record = await self.scorekeeper.record(recent.room, recent.match)
            if record and record.ended == recent.ended:
                if (bytes_left := bytes_left - len(JSON.encode(record))) < 0:
                    break
                records.append(record.for_wire())
        player = Player(id=request.sender.player.id, name=request.sender.player.name)
        request.reply(Exported(type="export_data", player=player, stats=stats, records=records))

    async def delete(self, request: Request, command: commands.DeleteData) -> None:
        await self.players.erase(request.sender.player.id, self.now())
        request.reply(Ok(type="ok"))

    async def _statistics(self, request: Request) -> Statistics:
        await self.scorekeeper.caught_up()
        return (await self.players.tally(request.sender.player.id)).view(day_of(self.now()))
