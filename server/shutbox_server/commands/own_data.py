"""A player's statistics: reading, exporting and deleting them."""

from shutbox_game.daily import day_of
from shutbox_protocol import commands
from shutbox_protocol.codecs import JSON
from shutbox_server.live.member import Member
from shutbox_server.live.rooms import Hub


async def stats(hub: Hub, sender: Member, command: commands.Command) -> dict[str, object]:
    await hub.books.caught_up()
    tally = await hub.books.players.tally(sender.player.id)
    return {"type": "stats", "stats": tally.view(day_of(hub.now()))}


async def export(hub: Hub, sender: Member, command: commands.ExportData) -> dict[str, object]:
    await hub.books.caught_up()
    tally = await hub.books.players.tally(sender.player.id)
    # One frame must stay well within what may wait for a client.
    records, room_left = [], hub.settings.unsent_bytes // 2
    for recent in tally.recent:
        record = await hub.books.record(recent["room"], recent["match"])
        if record and record["ended"] == recent["ended"]:
            if (room_left := room_left - len(JSON.encode(record))) < 0:
                break
            records.append(record)
    player = {"id": sender.player.id, "name": sender.player.name}
    view = tally.view(day_of(hub.now()))
    return {"type": "export_data", "player": player, "stats": view, "records": records}


async def delete(hub: Hub, sender: Member, command: commands.DeleteData) -> dict[str, object]:
    await hub.books.players.erase(sender.player.id, hub.now())
    return {"type": "ok"}
