"""What would hurt others, or cannot be undone, is typed twice."""

from shutbox_cli.play.display.screen import Screen
from shutbox_cli.text.styled import line

_Question = tuple[str, tuple[str, ...]]


class Confirmation:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._asked: _Question | None = None
        self._asked_before: _Question | None = None

    def next_line(self) -> None:
        """A warning holds only for the line that follows it."""
        self._asked_before, self._asked = self._asked, None

    def is_sure(self, command: str, *warnings: str) -> bool:
        """A script is warned but not asked, since it cannot answer."""
        if not warnings or self._asked_before == (command, warnings):
            return True
        self._screen.show(*map(line, warnings))
        if not self._screen.is_scripted:
            self._asked = (command, warnings)
            self._screen.show(line(("bold", f"Type {command} again to go ahead.")))
        return self._screen.is_scripted
