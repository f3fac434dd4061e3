"""Following players from one node to another."""

from tests.support.metrics import metric


def busiest(nodes):
    return max(nodes, key=lambda node: metric(node, "shutbox_connections"))


async def come_back(proxy, wire):
    """The same player on a new connection, which starts with what the old one has seen."""
    back = await proxy.player(wire.name, token=wire.token)
    back.frames += wire.messages("update")
    await back.do("join", room=wire.room, since=wire.seq, mark=wire.updates[wire.room]["mark"])
    return back
