"""When Redis turns a node away, the operator gets Redis's own words, and never the password."""

import asyncio
from contextlib import closing

import pytest
from redis import Redis as Client
from structlog.testing import capture_logs

from shutbox_server.store.base import StoreUnavailable
from shutbox_server.store.outage import Outage
from shutbox_server.store.redis import pubsub
from shutbox_server.store.redis.store import RedisStore
from tests.support.patience import eventually
from tests.support.processes import Redis
from tests.support.proxy import Proxy

FULL = "max number of clients reached"


async def refusal(url):
    with pytest.raises(StoreUnavailable) as raised:
        await RedisStore(url).open("node", lambda key, news: None)
    assert "hunter2" not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("password", [None, "hunter2"])
async def test_too_many_clients(password, launch, tmp_path):
    redis = launch(Redis(tmp_path, password=password))
    with closing(Client.from_url(redis.url)) as only:
        only.config_set("maxclients", 1)
        for _ in range(20):  # its words may come before ours are sent, or after
            assert FULL in await refusal(redis.url)


async def test_protected_mode(launch, tmp_path):
    redis = launch(Redis(tmp_path, "--protected-mode", "yes"))
    async with Proxy(redis.port) as proxy:
        proxy.source = ("127.0.0.2", 0)
        reader, writer = await asyncio.open_connection("127.0.0.1", proxy.port)
        with closing(writer):
            writer.write(b"PING\r\n")
            if not (await reader.readline()).startswith(b"-DENIED"):
                pytest.skip("here no loopback address is a stranger to Redis")
        assert "Redis is running in protected mode" in await refusal(proxy.url)


async def test_a_server_that_quotes_the_login(launch, tmp_path):
    redis = launch(Redis(tmp_path, "--rename-command", "AUTH", ""))
    assert "unknown command" in await refusal(redis.url.replace("//", "//:hunter2@"))


async def test_no_place_for_the_subscription(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(pubsub, "_RETRY_SECONDS", 0)  # our writes race with its hanging up
    redis = launch(Redis(tmp_path, password="hunter2"))
    store, heard = RedisStore(redis.url), asyncio.Event()
    await store.open("node", lambda key, news: heard.set())
    with closing(Client.from_url(redis.url)) as admin, capture_logs() as logs:
        admin.config_set("maxclients", 2)
        store.follow("a")
        await eventually(lambda: admin.info()["rejected_connections"] > 1000, "many tries")
        admin.config_set("maxclients", 10)
        await heard.wait()
    await store.close()
    (warning,) = [line for line in logs if line["log_level"] == "warning"]
    assert FULL in warning["reason"]
    assert "hunter2" not in str(logs)


def test_each_reason_for_one_outage_is_logged_once():
    outage = Outage()
    with capture_logs() as logs:
        for reason in ["Connection refused", FULL] * 2:
            outage.report(StoreUnavailable(reason))
    assert [line["reason"] for line in logs] == ["Connection refused", FULL]
