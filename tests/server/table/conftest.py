import pytest

from tests.support.clock import Clock


class Site(Clock):
    """One node on SQLite, or two on Redis with Ana on the first. Their clock can be moved.

    All but Ana take patches.
    """

    def __init__(self, start_node, connect, redis):
        super().__init__()
        self._start_node, self._connect, self._redis = start_node, connect, redis
        self.nodes = []

    async def start(self, **settings):
        for _ in range(2 if self._redis else 1):
            self.nodes.append(await self._start_node(self, redis=self._redis, **settings))

    async def person(self, name, **hello):
        if not self.nodes:
            await self.start()
        node, encoding = (
            (self.nodes[0], "json") if name == "Ana" else (self.nodes[-1], "json.patch")
        )
        return await self._connect(node, name, **{"encoding": encoding} | hello)

    async def people(self, *names):
        return [await self.person(name) for name in names]

    async def again(self, wire, name=None):
        """The same player on a new connection, which has not joined."""
        back = await self.person(name or wire.name, token=wire.token)
        back.room = wire.room
        return back


@pytest.fixture
async def site(start_node, connect, store_url):
    return Site(start_node, connect, store_url)
