"""A node that keeps losing races claims a document's next commit. Only Redis has several nodes."""

import asyncio
import uuid

import pytest

from shutbox_server.store.base import Claim, Commit
from shutbox_server.store.redis.store import RedisStore
from tests.support.patience import PATIENCE

LASTS_MS = round(1000 * PATIENCE)


@pytest.fixture(params=["redis", "cluster"])
async def commit(request, redis_server, redis_cluster):
    url, prefix = (redis_server if request.param == "redis" else redis_cluster[0]).url, uuid.uuid4()
    stores = {node: RedisStore(url, f"{prefix}:") for node in ("far", "near")}
    for node, store in stores.items():
        await store.open(node, lambda key, news: None)

    async def commit(node, expected, version, waited=0, lasts=LASTS_MS):
        outcome = asyncio.get_running_loop().create_future()
        change = Commit(
            "a", expected, version, {"x": b"1"}, 60, claim=Claim(waited, lasts) if waited else None
        )
        stores[node].commit([change], lambda _, outcomes: outcome.set_result(*outcomes))
        return await outcome

    assert await commit("near", "", "v1") == 1
    yield commit
    for store in stores.values():
        await store.close()


async def test_others_wait_for_the_claimant_and_no_longer(commit):
    assert await commit("far", "v0", "lost") == 0
    assert await commit("near", "v1", "v2") == 1
    assert await commit("far", "v1", "lost", waited=60_000) == 0
    assert -LASTS_MS <= await commit("near", "v2", "held", waited=5) < 0
    assert await commit("near", "v1", "v2") == 1  # sent again
    assert await commit("far", "v2", "v3") == 1
    assert await commit("near", "v3", "v4") == 1


async def test_whoever_has_waited_longer_takes_a_claim_over(commit):
    assert await commit("near", "v0", "lost", waited=10_000) == 0
    assert await commit("far", "v0", "lost", waited=60_000) == 0
    assert await commit("near", "v1", "held", waited=10_000) < 0


async def test_a_claim_that_is_not_used_lapses(commit):
    assert await commit("far", "v0", "lost", waited=50, lasts=100) == 0
    await asyncio.sleep(0.13)
    assert await commit("near", "v1", "v2") == 1
