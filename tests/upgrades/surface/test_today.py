"""Nothing that a release offered has gone, and no closed set has grown."""

import subprocess

import pytest

from tests.js.node import NODE
from tests.upgrades.conftest import LAST_RELEASE_ONLY
from tests.upgrades.releases import TODAY
from tests.upgrades.surface.code import DESCRIBE, command_breaks, describe, name_breaks
from tests.upgrades.surface.schema import read_schema, schema_breaks
from tests.upgrades.surface.served import offered


@pytest.fixture(scope="session")
def today(released):
    return describe(TODAY.python, released["names"])


def test_commands_flags_and_variables(released, today):
    assert sorted(command_breaks(released, today)) == []


def test_public_names(released, today):
    assert sorted(name_breaks(released["names"], today["names"])) == []


@LAST_RELEASE_ONLY
def test_the_javascript_sdks_names(release):
    then, now = (
        set(subprocess.check_output([NODE, DESCRIBE.with_suffix(".mjs"), each.js_sdk]).split())
        for each in (release, TODAY)
    )
    assert b"Client.supports" in then
    assert then - now == set()


def test_routes_subprotocols_and_metrics(released, released_server, server):
    assert offered(released_server, released) - offered(server, released) == set()


def test_the_schema(release):
    assert sorted(schema_breaks(read_schema(release), read_schema(TODAY))) == []
