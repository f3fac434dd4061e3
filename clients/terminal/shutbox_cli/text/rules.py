"""A room's rules in words."""

from typing import TYPE_CHECKING

from shutbox_cli.text.words import counted
from shutbox_game.rules import Rules

if TYPE_CHECKING:  # the offline commands start faster without the wire models
    from shutbox_protocol import state


_ONE_DIE = {
    "high_shut": "one die once 7 and up are shut",
    "total_six": "one die at a total of 6 or less",
    "never": "always two dice",
}
_SHUTS = {"any": "any combination", "max_two": "at most two tiles", "faces": "total or faces"}
_UNUSUAL_RULES = {
    ("one_die", "total_six"): "one die once 6 or less is open",
    ("one_die", "never"): "always two dice",
    ("scoring", "digits"): "open tiles score as digits",
    ("scoring", "count"): "each open tile scores 1",
    ("shuts", "max_two"): "at most two tiles a roll",
    ("shuts", "faces"): "shut the total or the two faces",
    ("ties", "share"): "ties are shared",
    ("shut_wins", False): "a shut box does not end the round",
    ("first", "fixed"): "the first seat always starts",
    ("undo", False): "no undo",
    ("hints", False): "no hints",
}


def box_rules_in_words(rules: Rules) -> str:
    """Every rule that bears on one turn, usual or not."""
    return (
        f"{rules.tiles} tiles, {_ONE_DIE[rules.one_die]}, {_SHUTS[rules.shuts]}, "
        f"scored by {rules.scoring}"
    )


def rules_in_words(rules: "state.Rules") -> str:
    """The length and size of a match, and whatever else is not the default."""
    if rules.rounds == 1:
        length = "One round"
    elif rules.format == "best_of":
        length = f"Best of {rules.rounds}"
    else:
        length = f"Lowest total over {rules.rounds} rounds"
    parts = [length, f"{rules.tiles} tiles"]
    parts += [
        said for (name, value), said in _UNUSUAL_RULES.items() if getattr(rules, name) == value
    ]
    if rules.move_seconds:
        parts.append(f"{rules.move_seconds} s a move")
    parts.append(f"up to {counted(rules.max_seats, 'seat')}")
    return f"{', '.join(parts)}."
