"""A box and a roll as people type them on a command line."""

import re
import unicodedata

import click

from shutbox_game.box import may_roll
from shutbox_game.dice import Dice
from shutbox_game.rules import Rules
from shutbox_game.tiles import full_box, mask_of
from shutbox_protocol.text import printable

_LIST_FLAGS = ("--open", "--roll")
_SEPARATORS = re.compile(r"[\s,;+&()\[\]]+|and", re.IGNORECASE)
_NUMBER_OR_RANGE = re.compile("([0-9]{1,9})(?:-([0-9]{1,9}))?")


class TakesLists(click.Command):
    """Lets `--roll 5 4` go without quotes."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        joined: list[str] = []
        for arg in args:
            after_value = len(joined) > 1 and joined[-2] in _LIST_FLAGS
            after_equals = bool(joined) and joined[-1].startswith(("--open=", "--roll="))
            if (after_value or after_equals) and not arg.startswith("-"):
                joined[-1] += f" {arg}"
            else:
                joined.append(arg)
        return super().parse_args(ctx, joined)


def read_box(rules: Rules, typed: str | None) -> int:
    if typed is None:
        return full_box(rules.tiles)
    tiles: list[int] = []
    for ends in _groups(typed, "--open takes tiles, such as 1 2 5 or 1-6"):
        if outside := [tile for tile in ends if not 1 <= tile <= rules.tiles]:
            raise click.UsageError(
                f"There is no tile {outside[0]}: this box holds 1 to {rules.tiles}."
            )
        tiles += range(min(ends), max(ends) + 1)
    if twice := [tile for tile in tiles if tiles.count(tile) > 1]:
        raise click.UsageError(f"The box has only one {twice[0]}.")
    return mask_of(tiles)


def read_roll(rules: Rules, box: int, typed: str | None) -> Dice:
    """A lone number is a total, which is all that counts unless the faces are shut."""
    if typed is None:
        return ()
    usage = "--roll takes a total or two faces, such as 9 or 5 4"
    dice = tuple(number for group in _groups(typed, usage) for number in group)
    if len(dice) > 2 or not all(1 <= number <= 12 // len(dice) for number in dice):
        raise _not_understood(typed, usage)
    could_be_one_die = dice[0] <= 6 and 1 in may_roll(rules, box)
    if len(dice) == 1 and not could_be_one_die:
        if dice == (1,):
            raise click.UsageError("A roll of 1 needs one die, which this box may not roll.")
        if rules.shuts == "faces":
            raise click.UsageError("With --shuts faces, give both faces, such as --roll 5 4.")
    return dice


def _groups(typed: str, usage: str) -> list[list[int]]:
    """Each number, or pair of numbers around a dash."""
    words = filter(None, _SEPARATORS.split(unicodedata.normalize("NFKC", typed)))
    found = [_NUMBER_OR_RANGE.fullmatch(word) for word in words]
    if not found or not all(found):
        raise _not_understood(typed, usage)
    return [[int(number) for number in each.groups() if number] for each in found if each]


def _not_understood(typed: str, usage: str) -> click.UsageError:
    return click.UsageError(printable(f'{usage}, not "{typed}".'))
