"""Each check finds a break, in an edited copy of what today's version offers."""

import copy

from tests.upgrades.releases import TODAY
from tests.upgrades.surface.code import command_breaks, describe, name_breaks
from tests.upgrades.surface.schema import read_schema, schema_breaks
from tests.upgrades.surface.served import offered


def test_a_flag_and_a_method_that_are_gone():
    now = describe(TODAY.python)
    then = copy.deepcopy(now)
    del now["commands"]["shutbox bot"]["flags"]["--matches"]
    del now["names"]["shutbox_client.Room"]["members"]["sit"]
    assert list(command_breaks(then, now)) == ["shutbox bot --matches is gone"]
    assert list(name_breaks(then["names"], now["names"])) == ["shutbox_client.Room.sit is gone"]


def test_a_closed_set_that_has_grown():
    then, now = read_schema(TODAY), read_schema(TODAY)
    now["$defs"]["Error"]["properties"]["code"]["enum"].append("locked")
    assert list(schema_breaks(then, now)) == ["message[error].code may now be locked"]


def test_only_what_is_served_is_offered(server):
    asked = {"paths": ["/healthz", "/nothing"], "subprotocols": ["shutbox.v1.json", "shutbox.v0"]}
    found = offered(server, asked)
    assert {"GET /healthz: 200 text/plain", "subprotocol shutbox.v1.json"} < found
    assert "counter shutbox_conflicts_total" in found
    assert not [each for each in found if "nothing" in each or "v0" in each]
