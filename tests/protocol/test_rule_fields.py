"""A rule is declared in `shutbox_game.rules.Rules`, and the wire follows."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from msgspec.structs import asdict

import shutbox_game
from shutbox_game.rules import Rules
from shutbox_protocol import state
from shutbox_protocol.commands import RulesPatch
from shutbox_protocol.schema import json_schema
from tests.game.records import Recorder

LAST_RULE = "    max_seats: int = MOST_SEATS\n"
NEW_RULE = '    mood: Literal["calm", "wild"] = "calm"\n'

PROBE = """
import json, sys
from shutbox_game.rules import CHOICES
from shutbox_protocol import state
from shutbox_protocol.codecs import JSON
from shutbox_protocol.parsing import BadMessage, parse_command
from shutbox_protocol.records.files import dump_record, read_record
from shutbox_protocol.schema import json_schema
from shutbox_protocol.verify import verify

def create(mood):
    frame = JSON.encode({"type": "create", "rules": {"mood": mood}})
    try:
        return parse_command(JSON, frame).full_rules().mood
    except BadMessage as bad:
        return bad.message

older = sys.stdin.buffer.read()
record, rules = read_record(older), json.loads(older)["rules"]
verify(record)
print(json.dumps({
    "choices": CHOICES["mood"],
    "created": [create("wild"), create("odd")],
    "read": [state.Rules(**rules, **more).mood for more in ({}, {"mood": "wild"}, {"mood": "odd"})],
    "saved": json.loads(dump_record(record)),
    "schema": json_schema()["$defs"],
}))
"""


def test_the_wire_has_the_games_rules_and_defaults():
    assert RulesPatch().model_dump() == asdict(Rules())
    assert state.Rules(**asdict(Rules())).for_game() == Rules()


def test_one_new_line_makes_a_rule_that_older_records_may_lack(tmp_path):
    game = shutil.copytree(Path(shutbox_game.__file__).parent, tmp_path / "shutbox_game")
    source = game / "rules.py"
    source.write_text(source.read_text().replace(LAST_RULE, LAST_RULE + NEW_RULE))
    older = Recorder("Ana").finish()
    output = subprocess.check_output(
        [sys.executable, "-c", PROBE], cwd=tmp_path, input=json.dumps(older).encode()
    )
    found = json.loads(output)

    assert found["choices"] == ["calm", "wild"]
    assert found["created"] == ["wild", "\"rules.mood\" should be 'calm' or 'wild'."]
    assert found["read"] == ["calm", "wild", "odd"]
    assert "mood" not in found["saved"]["rules"]
    for model in ("Rules", "RulesPatch"):
        added = found["schema"][model]["properties"].pop("mood")
        assert added == {"default": "calm", "enum": ["calm", "wild"], "type": "string"}
    assert found["schema"] == json_schema()["$defs"]
