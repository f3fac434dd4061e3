"""The words and tables that the commands print."""

import sys
from collections.abc import Iterable, Sequence

import click
from rich.cells import cell_len

from shutbox_cli.text.styled import Line, line, plain
from shutbox_game.choices import Choice
from shutbox_game.rules import Rules
from shutbox_game.strategies import Position
from shutbox_protocol.text import printable

_ONE_DIE = {
    "high_shut": "one die once 7 and up are shut",
    "total_six": "one die at a total of 6 or less",
    "never": "always two dice",
}
_SHUTS = {"any": "any combination", "max_two": "at most two tiles", "faces": "total or faces"}


def rules_text(rules: Rules) -> str:
    return (
        f"{rules.tiles} tiles, {_ONE_DIE[rules.one_die]}, {_SHUTS[rules.shuts]}, "
        f"scored by {rules.scoring}"
    )


def numbers_text(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def choice_text(choice: Choice) -> str:
    if isinstance(choice, tuple):
        return f"shut {numbers_text(choice)}"
    return "one die" if choice == 1 else "two dice"


def roll_text(position: Position) -> str:
    if position.rules.shuts == "faces":
        return "+".join(map(str, position.dice))
    return str(sum(position.dice))


def position_text(position: Position) -> str:
    roll = f"a roll of {roll_text(position)}" if position.dice else "a roll to come"
    return f"{numbers_text(position.open)} open and {roll}"


def say(text: str = "", bold: bool = False) -> None:
    # A name may hold characters that a redirected output on Windows cannot encode.
    encoding = sys.stdout.encoding or "utf-8"
    click.secho(printable(text).encode(encoding, "replace").decode(encoding), bold=bold)


def say_lines(lines: Iterable[Line]) -> None:
    for each in lines:
        say(plain(each), bold=any(style in ("bold", "good") for style, _ in each))


def say_table(rows: Sequence[Sequence[str]], left_columns: int = 1) -> None:
    say_lines(table_lines(rows, left_columns))


def table_lines(rows: Sequence[Sequence[str]], left_columns: int = 1) -> list[Line]:
    """The first row is the heading. Nothing is wrapped or cut, so output can be piped."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for number, row in enumerate(rows):
        cells = []
        for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - cell_len(cell))
            cells.append(cell + padding if column < left_columns else padding + cell)
        lines.append(line(("" if number else "bold", "  ".join(cells).rstrip())))
    return lines
