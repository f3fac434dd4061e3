"""The command has words for every rule that the game declares."""

import pytest
from msgspec.structs import asdict

from shutbox_cli.text.rule_flags import SWITCHES
from shutbox_cli.text.rules import box_rules_in_words, rules_in_words
from shutbox_game.rules import CHOICES, Rules
from shutbox_protocol import state

VALUES = CHOICES | dict.fromkeys(SWITCHES, (True, False))


@pytest.mark.parametrize("name", VALUES)
def test_each_value_of_a_rule_reads_differently(name):
    variants = [Rules(rounds=3, **{name: value}) for value in VALUES[name]]
    assert len({rules_in_words(state.Rules(**asdict(each))) for each in variants}) == len(variants)
    assert all(map(box_rules_in_words, variants))
