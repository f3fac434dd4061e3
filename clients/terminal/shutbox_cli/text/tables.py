"""Rows of text in aligned columns."""

from collections.abc import Sequence

from rich.cells import cell_len

from shutbox_cli.text.styled import Line, line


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
