"""A room that is saved and restored after every command equals one that never was."""

import json
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox_game.box import options
from shutbox_game.refusal import Refusal
from shutbox_game.rules import CHOICES, Rules
from shutbox_game.strategies import LEVELS
from shutbox_protocol.state import State
from shutbox_server.journal.changes import Journal
from shutbox_server.journal.snapshot import Snapshot, read_head
from shutbox_server.room import clock, play, presence, seating, view
from shutbox_server.room.model import Chat, Player
from shutbox_server.settings import Settings

PLAYERS = [Player(f"p{n}", f"Player {n}", "bot" if n == 3 else "human") for n in range(8)]
JOURNAL = Journal(None, Settings(), "K7QXM2", "node")


@st.composite
def any_rules(draw):
    rules = {name: draw(st.sampled_from(choices)) for name, choices in CHOICES.items()}
    rules |= {name: draw(st.booleans()) for name in ("shut_wins", "undo", "hints")}
    if rules["scoring"] == "digits":
        rules["tiles"] = 9
    rounds = draw(st.sampled_from([1, 3] if rules["format"] == "best_of" else [1, 2, 3]))
    return Rules(**rules, rounds=rounds, move_seconds=draw(st.sampled_from([None, 5])))


def random_command(room, random, now):
    """A function from a room to its change: mostly the move that is due, sometimes anything."""
    anyone, number, seed = random.choice(PLAYERS), random.randrange(8), random.randbytes(32)
    level, turn = random.choice(LEVELS), room.turn
    host = Player(room.host, "Host", "human") if room.host else anyone
    mover = Player(room.seats[turn.seat].player or "", "", "human") if turn else anyone
    if random.random() < 0.08:
        return random.choice(
            [
                lambda room: (seating.join(room, anyone, False), ()),
                lambda room: (seating.add_local(room, anyone, "Guest"), ()),
                lambda room: (seating.add_bot(room, host, level), ()),
                lambda room: (seating.give_nonce(room, anyone, seed.hex(), None), ()),
                lambda room: (seating.stand_in(room, host, number), ()),
                lambda room: (seating.set_rules(room, host, {"undo": number < 4}), ()),
                lambda room: (presence.record(room, "node", [p.id for p in PLAYERS[number:]]), ()),
                lambda room: seating.remove_seat(room, host, number, None, now),
                lambda room: seating.leave(room, anyone, now),
                lambda room: play.undo(room, mover, None, 50),
                lambda room: (room, (Chat(anyone.id, anyone.name, "hi"),)),
            ]
        )
    if turn is None:
        return lambda room: play.start(room, host, seed, now)
    if not mover.id or number == 0:
        return lambda room: clock.ring(room, now, 0, Random(seed))
    if turn.must_shut:
        tiles = random.choice(options(room.rules.shuts, turn.box, turn.dice))
        return lambda room: play.shut(room, mover, tiles, None, now)
    return lambda room: play.roll(room, mover, 1 + number % 2, None, now)


def attempt(command, snapshot, now, may_write_progress=False):
    try:
        room, events = command(snapshot.room)
    except Refusal as refusal:
        return None, refusal.message
    if not play.stays_in_turn(events):
        room, may_write_progress = presence.settle(room, now, 30_000), False
    return JOURNAL.draft(snapshot, room, events, f"v{now}", (), may_write_progress), events


@settings(max_examples=60)
@given(any_rules(), st.integers(1, 8), st.integers())
def test_a_restored_room_equals_its_twin(rules, seats, seed):
    random = Random(seed)
    room = seating.create(rules, PLAYERS[0], random.randbytes(32))
    for player in PLAYERS[1:seats]:
        room = seating.join(room, player, False)
    twin = restored = Snapshot(0, "", room)
    document = {}
    for now in range(0, 300 * 2000, 2000):
        command = random_command(twin.room, random, now)
        draft, outcome = attempt(command, twin, now)
        other_draft, other_outcome = attempt(command, restored, now, random.random() < 0.8)
        assert outcome == other_outcome
        if draft:
            before = view.state(twin.room, 50)
            document |= other_draft.commit.put
            twin = draft.snapshot
            restored = read_head(document["snapshot"], document.get("progress"))
            assert restored == twin == other_draft.snapshot
            assert draft.commit.put.keys() - {"snapshot"} <= other_draft.commit.put.keys()
            state = view.state(restored.room, 50)
            assert state == view.state(twin.room, 50)
            if play.stays_in_turn(outcome):
                assert state == view.state_within_turn(before, twin.room, 50)
    public = msgspec.json.encode(view.state(restored.room, 50))
    assert State.model_validate_json(public).model_dump() == json.loads(public)
    assert restored.room.next_seed.hex() not in repr(restored)
