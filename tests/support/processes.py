"""Real servers for tests: `shutbox serve` and Redis, each on a free loopback port."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import hiredis
import redis

SHUTBOX = str(Path(sys.executable).with_name("shutbox"))
# As shipped. With `everysec`, a Redis that is killed while the disk stalls loses writes.
DURABLE = ("--appendonly", "yes", "--appendfsync", "always")

# Tests restart servers on the same port, so ports come from below the range that the
# system hands to outgoing connections, in a block for each test worker.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:])
_BLOCK = 10_000 + (os.getppid() * 4 + _WORKER) % 40 * 250
_next_port = os.getpid()


def free_port():
    """A free port. The one 10,000 above is free too: Redis Cluster uses it for its bus."""
    global _next_port
    for _ in range(250):
        _next_port += 1
        port = _BLOCK + _next_port % 250
        if _is_free(port) and _is_free(port + 10_000):
            return port
    raise RuntimeError("no free port")


def _is_free(port):
    with socket.socket() as probe:
        try:
            probe.bind(("127.0.0.1", port))
        except OSError:
            return False
        return True


def wait_until(check, what, timeout=60):
    start = time.monotonic()
    while not check():
        waited = time.monotonic() - start
        assert waited < timeout, f"timed out waiting for {what}"
        time.sleep(min(0.02 + waited / 20, 0.2))  # each check costs both sides some CPU


def clean_env(**extra):
    """The environment without the developer's own settings or proxies."""
    # Without bytecode, a fresh install would compile all its packages at every start.
    dropped = ("SHUTBOX_", "PYTHONDONTWRITEBYTECODE")
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(dropped) and not name.lower().endswith("_proxy")
    }
    return kept | {name: str(value) for name, value in extra.items()}


def http_get(url, method="GET"):
    """The status, headers and body, for error statuses too."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(urllib.request.Request(url, method=method), timeout=10) as response:
            return response.status, response.headers, response.read()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.headers, error.read()


class Process:
    def __init__(self, folder, port, argv, env=None):
        self.port, self.argv, self.env = port, [str(arg) for arg in argv], clean_env(**env or {})
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log_path = self.folder / f"{port}.log"
        self.process = None

    def start(self):
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                self.argv, cwd=self.folder, env=self.env, stdout=log, stderr=log
            )
        try:
            wait_until(self._is_up, f"{self.argv[0]} to start")
        except BaseException:
            self.kill()
            raise
        return self

    def _is_up(self):
        assert self.process.poll() is None, self.log
        try:
            return self.answers()
        except (OSError, redis.RedisError):
            return False

    @property
    def log(self):
        return self.log_path.read_text()

    def kill(self, how=signal.SIGKILL):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(20)

    def restart(self):
        self.kill()
        return self.start()


class Server(Process):
    """`shutbox serve` with these flags, on SQLite in `folder` unless `redis` is a URL."""

    def __init__(self, folder, *flags, redis=None, program=SHUTBOX, env=None):
        port = free_port()
        store = ["--redis", redis] if redis else ["--data", Path(folder) / "data"]
        program = program if isinstance(program, list) else [program]
        super().__init__(folder, port, [*program, "serve", "--port", port, *store, *flags], env)
        self.http = f"http://127.0.0.1:{port}"
        self.url = f"ws://127.0.0.1:{port}/ws"

    def answers(self):
        return http_get(f"{self.http}/healthz")[0] == 200


def playing_server(folder, **options):
    """For a fixture: a server with instant bots and no rate limits, which must log no error."""
    server = Server(folder, "--bot-delay", "0", "--no-rate-limits", **options).start()
    yield server
    server.kill()
    assert "Traceback" not in server.log, server.log


class Redis(Process):
    def __init__(self, folder, *options, password=None):
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        assert program, "redis-server is missing; `make test` installs it"
        port = free_port()
        secret = ["--requirepass", password] if password else []
        base = [program, "--bind", "127.0.0.1", "--port", port, "--save", "", *secret]
        super().__init__(folder, port, [*base, *options])
        self.url = f"redis://{f':{password}@' if password else ''}127.0.0.1:{port}"
        self.password = password

    def call(self, *command):
        with redis.Redis.from_url(self.url, protocol=2) as client:
            return client.execute_command(*command)

    def raw(self, *command):
        """The reply as Redis gives it, and at a fraction of the cost of `call`."""
        with socket.create_connection(("127.0.0.1", self.port), timeout=30) as link:
            link.sendall(hiredis.pack_command(command))
            reader = hiredis.Reader()
            while (reply := reader.gets()) is False:
                if not (data := link.recv(65536)):
                    raise ConnectionResetError
                reader.feed(data)
        if isinstance(reply, Exception):
            raise redis.ResponseError(str(reply))
        return reply

    def answers(self):
        return self.call("PING")


def start_together(*processes):
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda process: process.start(), processes))


def start_cluster(folder, *more, masters=3, replicas=False):
    """Start a Redis Cluster with the slots shared evenly, and give its masters, then replicas."""
    options = ["--cluster-enabled", "yes", "--cluster-node-timeout", "2000", *more]
    options += ["--repl-diskless-sync-delay", "0", "--repl-ping-replica-period", "1"]
    count = masters * 2 if replicas else masters
    nodes = [Redis(Path(folder) / str(n), *options).start() for n in range(count)]
    for n, node in enumerate(nodes[:masters]):
        first, after = n * 16384 // masters, (n + 1) * 16384 // masters
        node.call("CLUSTER", "ADDSLOTSRANGE", first, after - 1)
        node.call("CLUSTER", "SET-CONFIG-EPOCH", n + 1)
    for node in nodes[1:]:
        node.call("CLUSTER", "MEET", "127.0.0.1", nodes[0].port)
    wait_until(
        lambda: all("cluster_state:ok" in str(node.call("CLUSTER", "INFO")) for node in nodes),
        "the cluster to form",
    )
    for master, replica in zip(nodes, nodes[masters:], strict=False):
        replica.call("CLUSTER", "REPLICATE", master.call("CLUSTER", "MYID"))
        wait_until(lambda r=replica: r.call("INFO").get("master_link_status") == "up", "a replica")

    def knows_every_role(node):
        return str(node.call("CLUSTER", "NODES")).count("slave") == count - masters

    wait_until(lambda: all(map(knows_every_role, nodes)), "the replicas to be known")
    return nodes
