"""`shutbox arena`: two strategies play each other offline."""

import random
from collections.abc import Iterable
from typing import Any

import click
from rich.console import Console
from rich.progress import track

from shutbox_cli.study.strategy_loading import bad_choice_error, level_named, load_strategy
from shutbox_cli.text.console import say, say_table
from shutbox_cli.text.rule_flags import BOX_RULES, rule_flags
from shutbox_cli.text.rules import box_rules_in_words
from shutbox_cli.text.words import choice_text, roll_text, spaced
from shutbox_game.arena import Arena
from shutbox_game.choices import BadChoice
from shutbox_game.contestant import Contestant
from shutbox_game.rules import Rules


class _Count(click.IntRange):
    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        value = str(value).replace(",", "")
        return super().convert(value, param, ctx)


@click.command("arena", short_help="Play two strategies against each other, offline.")
@click.argument("a")
@click.argument("b")
@click.option(
    "--rounds",
    type=_Count(1, 10**9),
    default=10_000,
    show_default=True,
    help="They are played in pairs, so an odd number gets one more.",
)
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same run.")
@click.option(
    "--worst",
    type=_Count(min=0),
    default=5,
    show_default=True,
    help="How many of each side's worst decisions to list.",
)
@rule_flags(*BOX_RULES, "ties", "shut_wins")
def command(a: str, b: str, rounds: int, seed: int, worst: int, rules: dict[str, Any]) -> None:
    """Play A against B on paired dice with swapped seats.

    Each is gentle, steady, sharp, module:name, file.py or file.py:name.
    """
    # Users' strategies are likely to draw on the global generator.
    random.seed(seed)
    arena = Arena(
        Rules(**rules),
        load_strategy(a, random.Random(f"{seed} a")),
        load_strategy(b, random.Random(f"{seed} b")),
        seed,
    )
    a, b = _names(a, b)
    try:
        for _ in _with_progress(range((rounds + 1) // 2)):
            arena.play_pair()
    except BadChoice as bad:
        raise bad_choice_error(a if bad.strategy is arena.a.strategy else b, bad) from None
    say(f"{arena.rounds:,} rounds, seed {seed}: {box_rules_in_words(arena.rules)}.")
    _say_results(arena, a, b)
    for name, side in ((a, arena.a), (b, arena.b)) if worst else ():
        _say_worst(name, side, worst)


def _with_progress(pairs: range) -> Iterable[int]:
    console = Console(stderr=True)
    if not console.is_terminal:
        return pairs
    return track(pairs, "Playing", console=console, transient=True)


def _names(*specs: str) -> tuple[str, str]:
    a, b = (level_named(spec) or spec.strip() for spec in specs)
    return (f"{a} (A)", f"{b} (B)") if a == b else (a, b)


def _say_results(arena: Arena, a: str, b: str) -> None:
    low, high = arena.interval
    say()
    say_table(
        [
            ("", a, b),
            ("Rounds won", f"{arena.win_rate:.2%}", f"{1 - arena.win_rate:.2%}"),
            ("  95% interval", f"{low:.2%} to {high:.2%}", f"{1 - high:.2%} to {1 - low:.2%}"),
            ("  rolling first", f"{arena.win_rate_in(0):.2%}", f"{1 - arena.win_rate_in(1):.2%}"),
            *zip(
                ("Mean score", "Shuts the box", "Decisions", "Score lost per decision"),
                _figures(arena.a),
                _figures(arena.b),
                strict=True,
            ),
        ]
    )
    say()
    if low <= 0.5 <= high:
        say("These rounds do not show that either wins more often.")
    else:
        say(f"{a if low > 0.5 else b} wins more often.")


def _figures(side: Contestant) -> tuple[str, ...]:
    return (
        f"{side.mean_score:,.2f}",
        f"{side.shut_rate:.2%}",
        f"{side.decisions:,}",
        f"{side.loss_per_decision:,.4f}",
    )


def _say_worst(name: str, side: Contestant, most: int) -> None:
    say()
    if not (mistakes := side.mistakes()):
        say(f"Every decision of {name} was as good as exact play.")
        return
    say(f"The worst decisions of {name}:")
    rows = [
        (
            spaced(mistake.position.open),
            roll_text(mistake.position) if mistake.position.dice else "-",
            choice_text(mistake.chosen),
            choice_text(mistake.best),
            f"{mistake.loss:,.2f}",
            f"{mistake.times:,}",
        )
        for mistake in mistakes[:most]
    ]
    say_table([("Open", "Roll", "Chose", "Best", "Score lost", "Times"), *rows], left_columns=4)
