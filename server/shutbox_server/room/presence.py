"""Who is connected, and through which node."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from shutbox_server.room.model import Attendance, Player, Room

_NOBODY = Attendance((), 0)


def attendance(room: Room, connected: Sequence[Player]) -> Attendance:
    """`connected` has the player of each of a node's connections to the room."""
    seated = {seat.player for seat in room.seats if not seat.left}
    here = [player.id for player in connected if player.id in seated]
    return Attendance(tuple(sorted(set(here))), len(connected) - len(here))


def recorded(room: Room, node: str) -> Attendance:
    return room.nodes.get(node, _NOBODY)


def is_only_elsewhere(room: Room, player: str | None, node: str) -> bool:
    return player not in recorded(room, node).seated and room.is_online(player)


def count(room: Room, node: str, here: Attendance) -> Room:
    if here == _NOBODY:
        return without_nodes(room, [node])
    return replace(room, nodes=room.nodes | {node: here})


def record(room: Room, node: str, connected: Sequence[Player]) -> Room:
    room = count(room, node, attendance(room, connected))
    here, listed = {player.id for player in connected}, set(room.nodes)
    watchers = room.roster.watchers.copy()
    for player, watcher in room.roster.watchers.items():
        if (node in watcher.nodes) != (player in here) or not listed.issuperset(watcher.nodes):
            others = [other for other in watcher.nodes if other != node and other in listed]
            nodes = (*others, node) if player in here else tuple(others)
            if not nodes:
                del watchers[player]  # to the end, which keeps the absent in order
            watchers[player] = replace(watcher, nodes=nodes)
    return room.with_roster(watchers=watchers)


def as_seated(room: Room, player: str, nodes: Collection[str]) -> Room:
    """So that a watcher who gets a seat is online in it before their own node has heard."""
    for node in room.nodes.keys() & nodes:
        here = room.nodes[node]
        seated = tuple(sorted({*here.seated, player}))
        room = count(room, node, Attendance(seated, max(0, here.watchers - 1)))
    return room


def without_nodes(room: Room, gone: Collection[str]) -> Room:
    return replace(room, nodes={node: at for node, at in room.nodes.items() if node not in gone})


def watchers(room: Room) -> int:
    return sum([here.watchers for here in room.nodes.values()])
