"""What every store promises, on SQLite, Redis and Redis Cluster."""

import asyncio
from random import Random

import pytest

from shutbox_server.store.base import EVERYTHING, Commit
from shutbox_server.store.redis.store import RedisStore
from shutbox_server.store.sqlite.store import SqliteStore
from tests.support.expiry import age_redis, age_sqlite
from tests.support.patience import eventually


@pytest.fixture(params=["sqlite", "redis", "cluster"])
def new_store(request, tmp_path):
    if request.param == "sqlite":
        return lambda: SqliteStore(tmp_path)
    if request.param == "redis":
        url = request.getfixturevalue("redis_server").url
    else:
        url = request.getfixturevalue("redis_cluster")[0].url
    return lambda: RedisStore(url, f"{tmp_path.name}:")


@pytest.fixture
async def store(new_store):
    store = new_store()
    store.heard = []
    await store.open("node", lambda key, news: news and store.heard.append((key, news)))
    yield store
    await store.close()


async def test_a_commit_builds_only_on_the_expected_version(store):
    assert await store.read("a", ["x"]) == [None]
    assert not await store.save(Commit("a", "v0", "v1", {"x": b"0"}, 60))
    assert await store.save(Commit("a", "", "v1", {"x": b"1", "y": b"\x00\xff"}, 60))
    assert not await store.save(Commit("a", "", "v2", {"x": b"2"}, 60, drop=["y"]))
    assert await store.read("a", ["y", "missing", "x"]) == [b"\x00\xff", None, b"1"]
    assert await store.save(Commit("a", "v1", "v3", {"x": b"3"}, 60, drop=["y", "missing"]))
    assert await store.read("a", ["x", "y"]) == [b"3", None]
    assert await store.read("a", []) == []


async def test_a_commit_that_is_sent_again_recognises_itself(store):
    commit = Commit("a", "", "v1", {"x": b"1"}, 60)
    assert [await store.save(commit), await store.save(commit)] == [True, True]


async def test_exactly_one_of_many_rivals_wins(store):
    rivals = [Commit("a", "", f"v{n}", {"x": b"%d" % n}, 60) for n in range(20)]
    results = await asyncio.gather(*map(store.save, rivals))
    assert results.count(True) == 1
    assert await store.read("a", ["x"]) == [b"%d" % results.index(True)]


async def test_commits_that_are_sent_together_each_get_their_own_outcome(store):
    commits = [
        Commit(f"k{n}", "" if n % 3 else "no", "v", {"x": b"%d" % n}, 60) for n in range(250)
    ]
    outcomes = {}
    store.commit(commits, lambda first, some: outcomes.update(enumerate(some, first)))

    async def all_are_answered():
        return len(outcomes) == len(commits)

    await eventually(all_are_answered)
    for n, commit in enumerate(commits):
        stored = [b"%d" % n if n % 3 else None]
        assert (outcomes[n], await store.read(commit.key, ["x"])) == (n % 3 > 0, stored)


async def test_many_documents_and_many_names_at_once(store):
    commits = [Commit(f"k{n}", "", "v", {"x": b"%d" % n}, 60) for n in range(700)]
    assert all(await asyncio.gather(*map(store.save, commits)))
    values = await asyncio.gather(*(store.read(commit.key, ["x"]) for commit in commits))
    assert values == [[commit.put["x"]] for commit in commits]
    names = [f"n{n}" for n in range(20_000)]
    assert await store.save(Commit("k0", "v", "w", dict.fromkeys(names[::20], b"."), 60))
    assert (await store.read("k0", names)).count(b".") == 1000
    assert await store.save(Commit("k0", "w", "x", {}, 60, drop=names))
    assert not any(await store.read("k0", names))


async def test_the_latest_value_of_each_name_wins_over_a_long_history(store):
    random, names = Random(1), [f"n{n}" for n in range(400)]
    documents = {"a": {}, "b": {}}
    for n in range(60):  # enough for SQLite to file its new fields several times
        for key, document in documents.items():
            put = {name: random.randbytes(4) for name in random.sample(names, 150)}
            drop = [name for name in random.sample(names, n % 3 * 20) if name not in put]
            assert await store.save(Commit(key, f"v{n}" if n else "", f"v{n + 1}", put, 60, drop))
            document |= put | dict.fromkeys(drop)
            assert await store.read(key, names) == [document.get(name) for name in names]


async def test_a_document_expires_whole_unless_it_is_renewed(store, request, tmp_path):
    await store.save(Commit("renewed", "", "v1", {"x": b"1"}, 600))
    await store.save(Commit("renewed", "v1", "v2", {}, 6000))
    await store.save(Commit("a", "", "v1", {"x": b"1"}, 600))
    if (kind := request.node.callspec.params["new_store"]) == "sqlite":
        age_sqlite(tmp_path, 600)
    else:
        servers = request.getfixturevalue("redis_server" if kind == "redis" else "redis_cluster")
        for server in [servers] if kind == "redis" else servers:
            age_redis(server, f"{tmp_path.name}:", 600)

    async def is_gone():
        return await store.read("a", ["x"]) == [None]

    await eventually(is_gone)
    assert await store.read("renewed", ["x"]) == [b"1"]
    assert await store.save(Commit("a", "", "v2", {"y": b"2"}, 60))
    assert await store.read("a", ["x", "y"]) == [None, b"2"]


async def test_news_reaches_the_followers_that_it_names(store):
    async def is_subscribed():
        await store.tell("a", "node", b"hello")
        return store.heard

    store.follow("a")
    await eventually(is_subscribed)
    await store.save(Commit("a", "", "v1", {}, 60, notify=["other"], news=b"not for us"))
    await store.save(Commit("a", "wrong", "v2", {}, 60, notify=["node"], news=b"not stored"))
    await store.save(Commit("b", "", "v1", {}, 60, notify=["node"], news=b"not followed"))
    await store.save(Commit("a", "v1", "v3", {}, 60, notify=["other", "node"], news=b"yes"))

    async def has_arrived():
        return ("a", b"yes") in store.heard

    await eventually(has_arrived)
    assert set(store.heard) == {("a", b"hello"), ("a", b"yes")}


async def test_a_node_lives_as_long_as_it_beats(store):
    assert await store.live_nodes() == set()
    await store.beat(60, b"note")
    assert (await store.live_nodes(), await store.notes()) == ({"node"}, {"node": b"note"})
    await store.beat(0, b"")
    assert await store.notes() == {}
    await store.beat(0.2, b"note")

    async def is_dead():
        return not await store.live_nodes()

    await eventually(is_dead)


async def test_documents_outlive_the_process(new_store):
    for expected in (None, b"kept"):
        store = new_store()
        await store.open("node", lambda key, news: None)
        assert await store.read("a", ["x"]) == [expected]
        await store.save(Commit("a", "", "v1", {"x": b"kept"}, 60))
        await store.close()


async def test_a_commit_can_empty_a_document(store):
    await store.save(Commit("a", "", "v1", {"x": b"1", "y": b"1"}, 60))
    assert await store.save(Commit("a", "v1", "v2", {"y": b"2"}, 60, EVERYTHING))
    assert await store.read("a", ["x", "y"]) == [None, b"2"]
    assert await store.save(Commit("a", "v2", "v3", {}, 60))


async def test_a_chore_comes_due_until_it_is_finished(store):
    now, finished, _ = [
        await store.add_chore(text, seconds, near=text)
        for text, seconds in (("now", 0), ("finished", 0), ("later", 60))
    ]
    await store.finish_chore(finished)
    assert await store.take_chores(0, 10) == [now]
    assert await store.take_chores(60, 10) == [now]
    assert await store.take_chores(60, 10) == []


async def test_keys_lists_documents_by_prefix(store):
    for key in ("room:b", "room:a", "player:a"):
        await store.save(Commit(key, "", "v", {}, 60))
    assert await store.keys("room:") == ["room:a", "room:b"]
