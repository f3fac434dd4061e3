"""A server on which seats turn idle, and an absent host's role is lent, almost at once."""

import pytest

from tests.support.processes import playing_server


@pytest.fixture
def impatient_server(tmp_path_factory):
    flags = ("--idle-seconds", "0.2", "--host-seconds", "0.2")
    yield from playing_server(tmp_path_factory.mktemp("impatient"), *flags)
