"""A server on which seats turn idle, and an absent host's role is lent, almost at once."""

import pytest

from tests.support.processes import Server


@pytest.fixture(scope="session")
def impatient_server(tmp_path_factory):
    flags = ("--idle-seconds", "0.2", "--host-seconds", "0.2", "--bot-delay", "0")
    server = Server(tmp_path_factory.mktemp("impatient"), *flags, "--no-rate-limits").start()
    yield server
    server.kill()
    assert "Traceback" not in server.log, server.log
