"""The fields of the rules on the wire, which all follow from `shutbox_game.rules.Rules`."""

from typing import Annotated, Any, Literal, get_origin, get_type_hints

from msgspec.structs import asdict
from pydantic import Field

from shutbox_game.rules import CHOICES, Rules
from shutbox_protocol.open_model import OpenSet

# Every record has these, so this set never grows. Any other rule that it lacks has its default.
_ALWAYS_SENT = {
    *("tiles", "one_die", "scoring", "shuts", "format", "rounds", "ties", "shut_wins", "first"),
    *("undo", "hints", "move_seconds", "max_seats"),
}

_TYPES = get_type_hints(Rules)
_DEFAULTS = asdict(Rules())


def fields_in_commands() -> dict[str, Any]:
    made = {}
    for name, default in _DEFAULTS.items():
        listed: Any = {"enum": list(CHOICES[name])} if name in CHOICES else None
        made[name] = (_TYPES[name], Field(default, json_schema_extra=listed))
    return made


def fields_in_messages() -> dict[str, Any]:
    made = {}
    for name, default in _DEFAULTS.items():
        is_word = get_origin(_TYPES[name]) is Literal
        hint = Annotated[_TYPES[name], OpenSet] if is_word else _TYPES[name]
        made[name] = (hint, ... if name in _ALWAYS_SENT else default)
    return made
