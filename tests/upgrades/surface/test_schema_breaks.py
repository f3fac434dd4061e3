"""The check finds each kind of break, and no addition, in edits of the first release's schema."""

import copy

import pytest

from tests.upgrades.conftest import FIRST_RELEASE_ONLY
from tests.upgrades.surface.schema import read_schema, schema_breaks

pytestmark = FIRST_RELEASE_ONLY

GONE = object()
TEXT = {"type": "string"}
STATE = "message[update].state"


def with_tag(tag):
    return {"type": "object", "properties": {"type": {"const": tag, "type": "string"}}}


def breaks_after(release, path, value):
    """Set this place under `$defs`. In a list, `+` appends, and any other word is an item."""
    then = read_schema(release)
    now = copy.deepcopy(then)
    *steps, last = path.split("/")
    holder = now["$defs"]
    for step in steps:
        holder = holder[int(step) if isinstance(holder, list) else step]
    if last == "+":
        holder.append(value)
    elif isinstance(holder, list):
        holder.remove(last if last in holder else {"$ref": f"#/$defs/{last}"})
    elif value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return list(schema_breaks(then, now))


@pytest.mark.parametrize(
    ("path", "value", "report"),
    [
        ("Command/oneOf/Undo", GONE, "command[undo] is gone"),
        ("Join/properties/since", GONE, "command[join].since is gone"),
        ("Join/required/+", "watch", "command[join].watch is now required"),
        ("RulesPatch/required", ["play"], "command[create].rules.play is now required"),
        ("Hello/properties/token", TEXT, "command[hello].token changed type"),
        (
            "AddBot/properties/level/enum/sharp",
            GONE,
            "command[add_bot].level no longer takes sharp",
        ),
        ("Chat/properties/text/enum", ["hi"], "command[chat].text no longer takes any value"),
        ("Chat/properties/text/maxLength", 9, "command[chat].text has a tighter maxLength"),
        ("Shut/properties/tiles/items/minimum", 1, "command[shut].tiles has a tighter minimum"),
        ("Nonce/properties/value/pattern", "^a$", "command[nonce].value has another pattern"),
        ("Message/oneOf/Pong", GONE, "message[pong] is gone"),
        (
            "Update/properties/events/items/oneOf/Undone",
            GONE,
            "message[update].events[undone] is gone",
        ),
        ("Seat/properties/local", GONE, f"{STATE}.seats.local is gone"),
        ("Turn/required/step", GONE, f"{STATE}.turn.step is no longer required"),
        ("Turn/properties/open/items", TEXT, f"{STATE}.turn.open changed type"),
        ("State/properties/round/type", ["integer", "null"], f"{STATE}.round changed type"),
        ("State/properties/phase/enum/+", "paused", f"{STATE}.phase may now be paused"),
        ("State/properties/phase", TEXT, f"{STATE}.phase may now be any value"),
        ("Error/properties/code/enum/+", "locked", "message[error].code may now be locked"),
        ("Seat/properties/level/anyOf/0/enum/+", "wild", f"{STATE}.seats.level may now be wild"),
        ("Rules/properties/format/enum/+", "race", f"{STATE}.rules.format may now be race"),
        (
            "MatchEnded/properties/reason/enum/+",
            "stop",
            "message[replay].record.events[match_ended].reason may now be stop",
        ),
    ],
)
def test_a_break_is_named(release, path, value, report):
    assert report in breaks_after(release, path, value)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("Command/oneOf/+", with_tag("new_command")),
        ("Message/oneOf/+", with_tag("new_message")),
        ("Message/oneOf/+", with_tag("update")),
        ("Update/properties/events/items/oneOf/+", with_tag("new_event")),
        ("Create/properties/new_field", TEXT),
        ("Rules/properties/new_rule", TEXT | {"enum": ["one", "other"]}),
        ("State/required/+", "watchers"),
        ("Join/required/room", GONE),
        ("AddBot/properties/level/enum/+", "wild"),
        ("Shut/properties/tiles/maxItems", 99),
        ("Turn/description", "In other words."),
    ],
)
def test_an_addition_passes(release, path, value):
    assert breaks_after(release, path, value) == []
