"""What is wrong with a record, and the words to say it in."""

import json

from shutbox_protocol.text import printable

_MOST_SHOWN = 80


class RecordFault(Exception):
    """Its text is one sentence, safe to print, on the first thing that does not hold."""

    def __init__(self, message: str) -> None:
        self.message = printable(message)
        super().__init__(self.message)


def shown(value: object) -> str:
    """A value as the file spells it, cut short if it is long."""
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _MOST_SHOWN else f"{text[:_MOST_SHOWN]}…"
