"""Counts, lists, tiles, rolls and choices in words."""

from collections.abc import Iterable, Sequence

from shutbox_game.choices import Choice
from shutbox_game.strategies import Position
from shutbox_game.tiles import spoken


def listed(items: Sequence[object]) -> str:
    return spoken(items or ["nobody"])


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def added(tiles: Iterable[int]) -> str:
    """As one would type them: 5+4."""
    return "+".join(map(str, sorted(tiles, reverse=True)))


def spaced(tiles: Iterable[int]) -> str:
    return " ".join(map(str, tiles))


def roll_in_words(dice: Sequence[int]) -> str:
    return f"{sum(dice)} ({listed(dice) if len(dice) > 1 else 'one die'})"


def choice_text(choice: Choice) -> str:
    if isinstance(choice, tuple):
        return f"shut {spaced(choice)}"
    return "one die" if choice == 1 else "two dice"


def roll_text(position: Position) -> str:
    if position.rules.shuts == "faces":
        return "+".join(map(str, position.dice))
    return str(sum(position.dice))


def position_text(position: Position) -> str:
    roll = f"a roll of {roll_text(position)}" if position.dice else "a roll to come"
    return f"{spaced(position.open)} open and {roll}"
