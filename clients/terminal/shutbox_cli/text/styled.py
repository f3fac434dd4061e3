"""Lines of text with styles beside the text, never inside it, so no name can pass for markup."""

from typing import Literal

from shutbox_protocol.text import printable

Style = Literal["", "bold", "dim", "good", "bad", "tile", "chat"]
Line = list[tuple[Style, str]]


def line(*parts: str | tuple[Style, str]) -> Line:
    styled: Line = [("", part) if isinstance(part, str) else part for part in parts]
    return [(style, printable(text)) for style, text in styled]


def plain(styled: Line) -> str:
    return "".join(text for _, text in styled).rstrip()
