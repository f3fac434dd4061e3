"""Making sense of a line as people type it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from shutbox_protocol.state import State


class InputError(Exception):
    """The text tells the player what to type instead."""


@dataclass(frozen=True)
class Command:
    verb: str
    rest: str = ""


# The first word of each is the verb, and the others mean the same.
_WITH_WORDS = [
    "roll r throw",
    "shut s close",
    "say chat",
    "bot add addbot",
    "invite",
    "local",
    "rules rule set",
    "remove kick",
    "standin stand-in stand_in",
    "save",
    "review",
]
_ALONE = [
    "undo u back",
    "hint h",
    "help ? commands",
    "start rematch again go play",
    "bots",
    "sit join",
    "watch",
    "look board box who score scores seats",
    "check verify",
    "stats statistics",
    "leave resign",
    "quit q exit bye",
]
_VERBS = {word: words.split()[0] for words in _WITH_WORDS + _ALONE for word in words.split()}
_TAKE_WORDS = {words.split()[0] for words in _WITH_WORDS}

_DICE = re.compile(r"(?:r|roll)? ?(?:(1|one)|2|two) ?(?:d|die|dice)?")
_TILE_GAPS = re.compile(r"(?:[\s,+;&.、\[\]()]|and)+")


def parse(typed: str) -> Command:
    """Nothing is `next`, and bare numbers are `numbers`: both depend on what is due."""
    text = re.sub(r"^stand\s+in\b", "standin", typed.strip().removeprefix("/"), flags=re.I)
    folded = _folded(text)
    if not folded:
        return Command("next")
    if _numbers(folded):
        return Command("numbers", folded)
    if _DICE.fullmatch(folded):
        return Command("roll", folded)
    first, rest = (*text.split(maxsplit=1), "")[:2]
    word = _folded(first)
    verb = _VERBS.get(word.rstrip(":.!") or word)
    # "leave me alone" is chat that lacks its `say`, and must not give up the seat.
    if verb and (verb in _TAKE_WORDS or not rest):
        return Command(verb, rest)
    if folded[0].isdigit():
        raise InputError("Type tiles as numbers, like 5 4.")
    close = [verb] if verb else get_close_matches(word, [w for w in _VERBS if len(w) > 2], 1, 0.7)
    guess = f"Did you mean {close[0]}? " if close else ""
    raise InputError(f"That is not a command. {guess}Type help for the list, or say TEXT to chat.")


def dice_count(text: str) -> int:
    if not text:
        return 2
    if found := _DICE.fullmatch(_folded(text)):
        return 1 if found[1] else 2
    raise InputError("Roll 1 die or 2.")


def tiles(text: str, options: Sequence[Sequence[int]], biggest: int) -> list[int]:
    """Run-together digits count too: 54 is 5 and 4, and 12 is 1 and 2 if that is the option."""
    words = _numbers(_folded(text))
    if not words:
        raise InputError("Type the tiles to shut, like 5 4.")
    if len(words) > 1:
        return [int(word) for word in words]
    readings = _readings(words[0], biggest)
    legal = [reading for reading in readings if sorted(reading) in map(list, options)]
    if not legal and int(words[0]) <= 12:
        return [int(words[0])]
    return (legal or readings or [[int(words[0])]])[0]


def seat_number(text: str, state: State) -> int:
    """The seat that a number from 1, a name or the start of a name means."""
    names = {number: seat.name for number, seat in enumerate(state.seats) if not seat.left}
    return pick(text, names, "seat")


def pick(text: str, names: dict[int, str], what: str) -> int:
    wanted = _folded(text)
    if re.fullmatch("[0-9]{1,4}", wanted) and int(wanted) - 1 in names:
        return int(wanted) - 1
    exact = [number for number, name in names.items() if _folded(name) == wanted]
    found = exact or [number for number, name in names.items() if _folded(name).startswith(wanted)]
    if len(found) == 1:
        return found[0]
    choices = ", ".join(f"{number + 1} for {names[number]}" for number in found or names)
    raise InputError(f"Which {what}? Add {choices}.")


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _numbers(folded: str) -> list[str]:
    words = [word for word in _TILE_GAPS.split(folded.partition("=")[0]) if word]
    is_numbers = len(words) <= 12 and all(word.isdecimal() and len(word) <= 8 for word in words)
    return [str(int(word)) for word in words] if is_numbers else []


def _readings(digits: str, biggest: int) -> list[list[int]]:
    if not digits:
        return [[]]
    return [
        [int(digits[:size]), *rest]
        for size in (2, 1)
        if len(digits) >= size and digits[0] != "0" and int(digits[:size]) <= biggest
        for rest in _readings(digits[size:], biggest)
    ]
