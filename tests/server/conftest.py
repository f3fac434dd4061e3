import types
from contextlib import AsyncExitStack

import pytest

from shutbox_server.process.node import running, unix_ms
from shutbox_server.settings import Settings


@pytest.fixture
async def start_node(tmp_path):
    """await start_node(clock, **settings): a node in this process, so that tests set its clock."""
    async with AsyncExitStack() as stack:

        async def start(clock=unix_ms, **settings):
            fixed = {"port": 0, "data": tmp_path, "key_prefix": tmp_path.name, "bot_delay": 0}
            settings = Settings(**fixed | settings, no_rate_limits=True)
            node = await stack.enter_async_context(running(settings, clock))
            where = f"127.0.0.1:{node.port}"
            return types.SimpleNamespace(url=f"ws://{where}/ws", http=f"http://{where}", node=node)

        yield start
