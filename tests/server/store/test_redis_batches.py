"""Several commits share a script call, where Redis allows it."""

import asyncio

from shutbox_server.store.base import Commit
from shutbox_server.store.redis.store import RedisStore
from tests.support.patience import wait_until
from tests.support.ports import free_port
from tests.support.processes import Redis


async def outcomes_and_calls(redis, url):
    store, outcomes = RedisStore(url), asyncio.Queue()
    await store.open("node", lambda key, news: None)
    redis.call("CONFIG", "RESETSTAT")
    commits = [Commit(key, "", "v", {"x": b"1"}, 60) for key in "abc"]
    store.commit(commits, lambda first, some: list(map(outcomes.put_nowait, some)))
    answered = [await outcomes.get() for _ in commits]
    await store.close()
    return answered, redis.call("INFO", "commandstats")["cmdstat_evalsha"]["calls"]


async def test_a_key_that_is_no_document_fails_alone(launch, tmp_path):
    redis = launch(Redis(tmp_path))
    redis.call("SET", "shutbox:{b}", "another program's")
    (first, second, third), calls = await outcomes_and_calls(redis, redis.url)
    assert (first, "WRONGTYPE" in str(second), third, calls) == (1, True, 1, 1)


async def test_a_cluster_that_does_not_say_so_gets_one_key_in_each_call(launch, tmp_path):
    redis = launch(Redis(tmp_path, "--cluster-enabled", "yes", "--cluster-port", free_port()))
    redis.call("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
    redis.call("ACL", "SETUSER", "box", "on", ">pw", "~*", "&*", "+@all", "-cluster")
    wait_until(lambda: b"cluster_state:ok" in redis.raw("CLUSTER", "INFO"), "the cluster")
    url = redis.url.replace("//", "//box:pw@")
    assert await outcomes_and_calls(redis, url) == ([1, 1, 1], 3)
