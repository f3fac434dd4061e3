"""The drill's faults. Each is over when it returns."""

import asyncio
import signal
import time
from random import Random

from shutbox_client import Refused, connect
from tests.faults.evening import DrillFailed
from tests.faults.site import NO_FAILOVER_MS
from tests.support.cluster import (
    Migration,
    fail_over,
    masters,
    replica_of,
    slot_of,
    wait_until_agreed,
)
from tests.support.patience import wait_until


async def kill_a_node(site, random):
    node = random.choice(site.nodes)
    await site.do(node.kill)
    await site.start_again(node)


async def _pause(server, seconds):
    server.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(seconds)
    server.process.send_signal(signal.SIGCONT)


async def pause_a_node(site, random):
    await _pause(random.choice(site.nodes), random.choice([0.1, 0.2, 0.3, 0.5, 1.2, 2.5]))


async def pause_redis(site, random):
    await _pause(random.choice(site.stores), random.uniform(0.1, 0.6))


async def flush_scripts(site, random):
    for server in site.stores:
        await site.do(server.raw, "SCRIPT", "FLUSH")


async def drain(site, node):
    await site.do(node.kill, signal.SIGTERM)
    if node.process.returncode != 0:
        raise DrillFailed(f"a node stopped with status {node.process.returncode}")


async def pause_past_a_deadline(site, random):
    """A move that was sent in time lies unread in a paused node, and must still count."""
    node = site.nodes[0]
    async with connect(node.url, name="Gus", patience=None) as gus:
        room = await gus.create(move_seconds=5)
        await room.start()
        updates, turn = room.updates(), room.my_turn
        node.process.send_signal(signal.SIGSTOP)
        rolling = asyncio.create_task(room.roll(step=turn.step))
        await asyncio.sleep(6)
        node.process.send_signal(signal.SIGCONT)
        try:
            await rolling
        except Refused as refusal:
            raise DrillFailed(f"{room.code}: a pause cost a move: {refusal}") from None
        async for update in updates:
            if rolls := [event for event in update.events if event.type == "rolled"]:
                if rolls[0].auto:
                    raise DrillFailed(f"{room.code}: a pause had Steady move for a player")
                break
        await room.leave()


async def restart_redis(site, random):
    server = random.choice(site.stores)
    server.kill()
    await asyncio.sleep(random.uniform(0, 0.6))
    await site.do(server.start)


async def cut_a_link(site, random):
    link = random.choice(site.links)
    link.refusing = True
    link.cut()
    await asyncio.sleep(random.uniform(0.1, 1))
    link.refusing = False


async def drop_replies(site, random):
    link, losses = random.choice(site.links), Random(random.random())
    link.loses = lambda reply: losses.random() < 0.2
    await asyncio.sleep(0.6)
    link.loses = lambda reply: False


async def restart_a_cluster_server(site, random):
    await restart_redis(site, random)
    await site.do(_wait_until_whole, site.stores)


async def drop_connections(site, random):
    server = random.choice(await site.do(masters, site.stores))
    for kind in random.choice([["normal"], ["pubsub"], ["normal", "pubsub"]]):
        await site.do(server.raw, "CLIENT", "KILL", "TYPE", kind)


async def reshard(site, random):
    """The slots of some rooms in play move, with one that the nodes share, and linger half-way."""
    documents = [f"room:{table.code}" for table in random.sample(site.tables, 3)]
    documents.append(random.choice(["nodes", "invitations", "chores"]))
    slots = set(map(slot_of, documents))
    moving = [await site.do(Migration, site.stores, slot) for slot in slots]

    def finish(migration):
        migration.finish()
        wait_until_agreed(site.stores)  # or a master that missed the new epoch loses its next slot

    for step in (lambda each: each.move_keys(most=1), finish):
        await asyncio.sleep(random.uniform(0, 0.6))
        for migration in moving:
            await site.do(step, migration)


async def plan_a_failover(site, random):
    new_master = None
    while not new_master:
        master = random.choice(await site.do(masters, site.stores))
        replica = await site.do(replica_of, site.stores, master)
        # Any sooner, Redis counts the votes of its last election, and wins with a stale epoch.
        if time.monotonic() > site.may_stand_at.get(replica.process.pid, 0):
            site.may_stand_at[replica.process.pid] = (
                time.monotonic() + 5 * int(NO_FAILOVER_MS) / 1000
            )
            new_master = await site.do(fail_over, site.stores, master)
            await site.do(_wait_until_whole, site.stores)
        else:
            await asyncio.sleep(0.1)


def _wait_until_whole(cluster):
    def is_in_step(server):
        role = server.raw("ROLE")
        return role[0] == b"master" or role[3] == b"connected"

    wait_until(lambda: all(map(is_in_step, cluster)), "the replicas")
    wait_until_agreed(cluster)


# For each site, the faults of the nodes and those of the store. One of each goes on at a time.
# Those that cost little come more often.
_ON_NODES = [kill_a_node, *[pause_a_node] * 2]
_ON_ANY_STORE = [pause_redis, flush_scripts]
_ON_ONE_REDIS = [*_ON_ANY_STORE, restart_redis, *[cut_a_link, drop_replies] * 2]
_ON_A_CLUSTER = [
    *(*_ON_ANY_STORE, plan_a_failover, restart_a_cluster_server),
    *[reshard] * 4,
    *[drop_connections] * 3,
]
LANES = {
    "redis": (_ON_NODES, _ON_ONE_REDIS),
    "cluster": (_ON_NODES, _ON_A_CLUSTER),
}
