"""The box and the dice as a picture."""

from collections.abc import Sequence

from shutbox_cli.text.styled import Line, line

_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def width_of(tiles: int) -> int:
    """The columns that a box takes with two dice beside it."""
    return tiles * 4 + 1 + 2 * 11


def box_and_dice(tiles: int, open: Sequence[int], dice: Sequence[int]) -> list[Line]:
    """An open tile stands in the upper row, and a shut one lies face down in the lower."""
    upper, lower = line("│"), line("│")
    for tile in range(1, tiles + 1):
        upper += line(("tile", f"{tile:>2} ") if tile in open else "   ", "│")
        lower += line("   " if tile in open else ("dim", "▒▒▒"), "│")
    rows = [_edge("┌┬┐", tiles), upper, _edge("├┼┤", tiles), lower, _edge("└┴┘", tiles)]
    for face in dice:
        die = ["╭───────╮", *(f"│ {pips} │" for pips in _PIPS[face]), "╰───────╯"]
        rows = [row + line(f"  {part}") for row, part in zip(rows, die, strict=True)]
    return rows


def _edge(corners: str, tiles: int) -> Line:
    left, middle, right = list(corners)
    return line(left + middle.join(["───"] * tiles) + right)
