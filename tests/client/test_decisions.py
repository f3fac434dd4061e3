"""A strategy's answer becomes a legal move, whatever it was."""

import itertools
import sys
import threading
from types import SimpleNamespace

import pytest

from shutbox_client import Strategy
from shutbox_client.bots.decisions import Decision, decide
from shutbox_client.bots.thinker import MOST_HUNG_CALLS, Thinker
from shutbox_game.rules import Rules
from tests.support.patience import PATIENCE

SEATS = [(14, False), (3, True), (9, False), (None, False)]
STATE = SimpleNamespace(
    rules=SimpleNamespace(for_game=Rules),
    seats=[SimpleNamespace(score=score, left=left) for score, left in SEATS],
)
ROLL_OF_7 = SimpleNamespace(open=[1, 2, 3, 4, 6], dice=[3, 4], may_roll=[])
ONE_DIE_OR_TWO = SimpleNamespace(open=[3, 4], dice=None, may_roll=[2, 1])


async def decided(function, turn, thinker=None):
    return await decide(Strategy(function, function), thinker or Thinker(PATIENCE), STATE, turn)


async def test_a_strategy_sees_the_position_and_may_answer_in_any_order():
    seen = []

    def tiles(position):
        seen.append(position)
        yield from (4, 1, 2)

    assert await decided(tiles, ROLL_OF_7) == Decision((1, 2, 4))
    assert (seen[0].options, seen[0].to_beat) == (((1, 6), (3, 4), (1, 2, 4)), 9)


async def test_dice_are_not_asked_for_when_there_is_no_choice():
    turn = SimpleNamespace(open=[9], dice=None, may_roll=[2])
    assert await decided(lambda position: 1 / 0, turn) == Decision(2)


@pytest.mark.parametrize(
    ("tiles", "fault"),
    [
        (lambda _: 1 / 0, "raised ZeroDivisionError: division by zero (test_decisions.py, line"),
        (lambda _: sys.exit(3), "raised SystemExit: 3"),
        (lambda _: [7], "chose [7]. The 7 is already shut. Steady"),
        (lambda _: [6, 4], "6 and 4 make 10, but the roll is 7"),
        (lambda _: None, "gave None, which is not a list of tiles"),
        (lambda _: "34", "gave '34', which is not a list of tiles"),
        (lambda _: [True, 6], "not a list of tiles"),
        (lambda _: itertools.repeat(1), "only one 1"),
    ],
)
async def test_bad_tiles_are_explained_and_steady_chooses(tiles, fault):
    decision = await decided(tiles, ROLL_OF_7)
    assert decision.choice == (1, 6)
    assert decision.fault.startswith("tiles(), for a roll of 7 with 1, 2, 3, 4 and 6 open, ")
    assert fault in decision.fault


@pytest.mark.parametrize("answer", [3, True, "2", None])
async def test_bad_dice_are_explained_and_steady_chooses(answer):
    decision = await decided(lambda _: answer, ONE_DIE_OR_TWO)
    assert decision.choice == 1
    assert f"gave {answer!r} as the number of dice" in decision.fault


async def test_hung_calls_do_not_pile_up_threads():
    release, thinker = threading.Event(), Thinker(0.2)
    try:
        faults = [
            (await decided(lambda _: release.wait(), ONE_DIE_OR_TWO, thinker)).fault
            for _ in range(MOST_HUNG_CALLS + 5)
        ]
    finally:
        release.set()
    assert "gave no answer within 0.2 s" in faults[0]
    assert "earlier calls never returned" in faults[-1]
