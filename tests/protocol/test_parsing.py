import json

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox_protocol.codecs import JSON, MSGPACK
from shutbox_protocol.commands import RulesPatch
from shutbox_protocol.messages import parse_message
from shutbox_protocol.parsing import BadMessage, parse_command
from shutbox_protocol.schema import COMMANDS
from shutbox_protocol.text import CODE_ALPHABET, clean, new_room_code, room_code


def read(codec, frame):
    try:
        return parse_command(codec, frame)
    except BadMessage as bad:
        return bad.message, bad.id


def read_both(value):
    from_json = read(JSON, json.dumps(value).encode())
    assert from_json == read(MSGPACK, msgpack.packb(value))
    return from_json


def shut(**fields):
    return {"type": "shut", "room": "K7QXM2", "tiles": [1], **fields}


def create(**rules):
    return {"type": "create", "rules": rules}


@pytest.mark.parametrize(
    ("value", "sentence"),
    [
        ([], "A command is an object"),
        ({}, 'needs a "type"'),
        ({"type": ["ping"]}, 'needs a "type"'),
        ({"type": "dance"}, 'There is no command "dance".'),
        ({"type": "\x1b[2J"}, 'There is no command "\ufffd[2J".'),
        ({"type": "shut", "room": "K7QXM2", "tile": [1]}, 'shut has no field "tile".'),
        ({"type": "roll"}, 'roll needs the field "room".'),
        (shut(tiles=[True, 8]), '"tiles.0" must be a whole number.'),
        (shut(tiles=[1.0]), '"tiles.0" must be a whole number.'),
        (shut(tiles=["3"]), '"tiles.0" must be a whole number.'),
        (shut(tiles=[1] * 13), '"tiles" can have at most 12 items.'),
        ({"type": "hello", "name": "a" + "\u0344" * 500}, "this has 501."),  # not normalised
        (shut(tiles="5 4"), '"tiles" must be a list.'),
        (shut(id=2**53 + 1), '"id" must be'),
        (shut(id=True), '"id" must be'),
        (shut(id="x" * 65), '"id" must be'),
        ({"type": "roll", "room": "", "dice": True}, '"dice" must be a whole number.'),
        ({"type": "roll", "room": "", "dice": 3}, '"dice" should be less than or equal to 2.'),
        ({"type": "nonce", "room": "", "value": "a,b"}, "A nonce is 1 to 64"),
        ({"type": "nonce", "room": "", "value": "a\n"}, "A nonce is 1 to 64"),
        (create(tiles=11), "tiles must be one of 9, 10, 12."),
        (create(tiles=9.0), '"rules.tiles" must be a whole number.'),
        (create(tiles=12, scoring="digits"), "9 tiles only"),
        (create(rounds=2), "1, 3, 5, 7 or 9 rounds"),
        (create(ties="coin"), "\"rules.ties\" should be 'replay' or 'share'."),
        (create(colour="red"), 'create has no field "rules.colour".'),
        ({"type": "hello", "name": " \u200b "}, "at least one visible character"),
        ({"type": "hello", "name": "x" * 33}, "at most 32 characters; this has 33."),
        ({"type": "hello", "name": "a\x1b[31m"}, "U+001B"),
        ({"type": "chat", "room": "", "text": "a\u202eb"}, "U+202E"),
    ],
)
def test_a_bad_command_is_explained_alike_in_both_encodings(value, sentence):
    assert sentence in read_both(value)[0]


@pytest.mark.parametrize("id", [0, -(2**53), 2**53, "", "é" * 64])
def test_the_id_survives_a_refusal_and_is_added_to_an_encoded_reply(id):
    assert read_both({"type": "dance", "id": id})[1] == id
    assert json.loads(JSON.with_re(JSON.encode({"type": "ok"}), id)) == {"type": "ok", "re": id}
    packed = MSGPACK.with_re(MSGPACK.encode({"type": "ok"}), id)
    assert msgpack.unpackb(packed) == {"type": "ok", "re": id}


@pytest.mark.parametrize(
    "name", [b"Ana", b"", msgpack.ExtType(1, b"x"), msgpack.Timestamp(1), float("nan")]
)
def test_msgpack_values_that_json_lacks_are_refused(name):
    frame = msgpack.packb({"type": "hello", "name": name})
    assert read(MSGPACK, frame) == ('"name" must be text.', None)


@pytest.mark.parametrize(
    ("codec", "frame"),
    [
        (JSON, b""),
        (JSON, b"[" * 8000),
        (JSON, b'{"type": "hello", "name": "\\ud800"}'),
        (JSON, b'{"type": "ping", "id": NaN}'),
        (JSON, b'{"type": "\xff"}'),
        (MSGPACK, b"\x91" * 8000),
        (MSGPACK, b"\xdd\xff\xff\xff\xff"),
        (MSGPACK, b"\x81\x80\x01"),
        (MSGPACK, msgpack.packb({"type": "ping"}) * 2),
    ],
)
def test_broken_frames_are_refused(codec, frame):
    assert f"not valid {codec.name}" in read(codec, frame)[0]


def test_a_token_in_the_wrong_place_is_not_echoed():
    token = "t" * 43
    for value in ({"type": token}, {"type": "ping", token: 1}, shut(step=token)):
        assert token not in read_both(value)[0]


SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**64 - 1)
    | st.integers(0, 12)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=5)
)
RULES = st.dictionaries(st.sampled_from(list(RulesPatch.model_fields)), SCALARS, max_size=2)
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | RULES


def near(kind):
    fields = st.dictionaries(st.sampled_from(list(COMMANDS[kind].model_fields)), VALUES)
    return fields.map(lambda given: given | {"type": kind})


@settings(max_examples=500)
@given(st.one_of(*map(near, sorted(COMMANDS))))
def test_both_encodings_accept_exactly_the_same_values(value):
    assert read_both(value)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana\n", "Ana"),
        ("Jose\u0301", "José"),
        ("小明", "小明"),
        ("ليلى", "ليلى"),
        ("👨‍👩‍👧", "👨‍👩‍👧"),
    ],
)
def test_names_in_any_script_are_kept(typed, kept):
    assert clean(typed, "A name", 32) == kept


@pytest.mark.parametrize(
    "typed", ["K7QXM2", "k7qxm2", " k7q-xm2\n", "K7Q – XM2", "Ｋ７ＱＸＭ２", "k7qxmz"]
)
def test_room_codes_are_read_as_people_type_them(typed):
    assert room_code(typed) == "K7QXM2"


def test_room_codes_have_no_look_alikes():
    assert not set("0O1ILZSBU") & set(CODE_ALPHABET)
    assert room_code(code := new_room_code()) == code
    assert [room_code(typed) for typed in ("", "K7QXM", "K7QXM22", "K7QXM0")] == [None] * 4


def test_clients_ignore_what_they_do_not_know():
    assert parse_message({"type": "fireworks"}) is None
    assert parse_message({"type": "pong", "time": 5, "mood": "fine"}).time == 5
