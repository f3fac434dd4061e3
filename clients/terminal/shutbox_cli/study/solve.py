"""`shutbox solve`: exact figures for a set of rules, a position or a strategy."""

from random import Random
from typing import Any

import click

from shutbox_cli.study.position_flags import TakesLists, read_box, read_roll
from shutbox_cli.study.strategy_loading import bad_choice_error, level_named, load_strategy
from shutbox_cli.text.console import say, say_table
from shutbox_cli.text.rule_flags import BOX_RULES, rule_flags
from shutbox_cli.text.rules import box_rules_in_words
from shutbox_cli.text.words import choice_text, position_text
from shutbox_game.box import score
from shutbox_game.choices import BadChoice, values
from shutbox_game.evaluation import evaluate
from shutbox_game.odds import LEVEL_ODDS, if_consistent
from shutbox_game.rules import Rules
from shutbox_game.solver import solver_for
from shutbox_game.strategies import Position, position
from shutbox_game.tiles import full_box


@click.command("solve", cls=TakesLists, short_help="Print exact odds and best moves.")
@click.option("--open", "open_tiles", metavar="TILES", help="The open tiles: 1 2 5, or 1-6.")
@click.option("--roll", metavar="DICE", help="The roll to shut: 9, or 5 4.")
@click.option(
    "--strategy",
    "strategies",
    multiple=True,
    metavar="NAME",
    help="Evaluate a level, module:name or file.py:name exactly. May be repeated.",
)
@rule_flags(*BOX_RULES)
def command(
    open_tiles: str | None, roll: str | None, strategies: tuple[str, ...], rules: dict[str, Any]
) -> None:
    """Print the best chance to shut the box and the lowest expected score.

    With --open or --roll, print every choice in that position with its value instead.
    """
    chosen = Rules(**rules)
    if open_tiles is None and roll is None:
        _say_figures(chosen, strategies)
    elif strategies:
        raise click.UsageError("--strategy plays a whole turn, so it takes no --open or --roll.")
    else:
        box = read_box(chosen, open_tiles)
        _say_choices(position(chosen, box, read_roll(chosen, box, roll)))


def _say_figures(rules: Rules, strategies: tuple[str, ...]) -> None:
    fresh = full_box(rules.tiles)
    lowest = solver_for(rules, "low_score").value(fresh)
    rows = [_strategy_row(rules, spec, lowest) for spec in strategies]
    say(f"{box_rules_in_words(rules)}.")
    say(f"Best chance to shut the box: {solver_for(rules, 'shut_chance').value(fresh):.4%}")
    say(f"Lowest expected score: {lowest:,.4f}")
    if rows:
        say()
        say_table([("Strategy", "Mean score", "Shuts the box", "Score lost per decision"), *rows])


def _strategy_row(rules: Rules, spec: str, lowest: float) -> tuple[str, ...]:
    level = level_named(spec)
    odds = LEVEL_ODDS[level] if level else if_consistent(load_strategy(spec, Random()))
    try:
        result = evaluate(rules, odds)
    except BadChoice as bad:
        raise bad_choice_error(spec, bad) from None
    # What a turn loses against exact play is the sum of what its decisions lose.
    lost = max(0.0, result.mean_score - lowest) / result.decisions
    return spec, f"{result.mean_score:,.4f}", f"{result.shut_chance:.4%}", f"{lost:,.4f}"


def _say_choices(seen: Position) -> None:
    say(f"{box_rules_in_words(seen.rules)}.")
    say(f"With {position_text(seen)}:")
    if seen.dice and not seen.options:
        say(f"Nothing can be shut, so the turn ends with a score of {score(seen.rules, seen.box)}.")
        return
    chances, scores = values(seen, "shut_chance"), values(seen, "low_score")
    rows = [
        (
            choice_text(choice),
            _starred(f"{chances[choice]:.4%}", chances[choice], max(chances.values())),
            _starred(f"{expected:,.4f}", expected, min(scores.values())),
        )
        for choice, expected in scores.items()
    ]
    say()
    say_table([("Choice", "Chance to shut  ", "Expected score  "), *rows])
    say()
    say("* is the best for that aim.")


def _starred(text: str, value: float, best: float) -> str:
    return f"{text} *" if value == best else f"{text}  "
