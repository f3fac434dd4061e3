import pytest

from tests.deploy.proxies import Caddy, Nginx
from tests.support.processes import Server, start_together

MOST_CONNECTIONS = 10


@pytest.fixture(scope="session")
def node_pair(redis_server, tmp_path_factory):
    flags = ["--trusted-proxies", "127.0.0.1", "--connections-per-address", MOST_CONNECTIONS]
    flags += ["--key-prefix", "proxied:", "--drain-seconds", "3"]
    folder = tmp_path_factory.mktemp("nodes")
    pair = [Server(folder, *flags, redis=redis_server.url) for _ in range(2)]
    yield pair
    for node in pair:
        node.kill()


@pytest.fixture
def nodes(node_pair):
    """Two running nodes. Tests share them, so one that a test has stopped is started again."""
    start_together(
        *(node for node in node_pair if not node.process or node.process.poll() is not None)
    )
    return node_pair


@pytest.fixture(params=[Nginx, Caddy])
def proxy(request, nodes, launch, tmp_path):
    return launch(request.param(tmp_path / "proxy", nodes))
