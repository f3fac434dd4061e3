"""A match's luck, skill and mistakes."""

from collections.abc import Iterator, Sequence
from math import floor

from shutbox_cli.text.styled import Line, line
from shutbox_cli.text.tables import table_lines
from shutbox_cli.text.words import roll_in_words, spaced
from shutbox_protocol.messages import Reviewed
from shutbox_protocol.review import Remark, ReviewedSeat, Split


def seats_of(reviewed: Reviewed, player: str) -> list[ReviewedSeat]:
    pairs = zip(reviewed.record.seats, reviewed.review.seats, strict=False)
    return [seat for who, seat in pairs if who.player == player]


def summary_lines(seats: Sequence[ReviewedSeat]) -> list[Line]:
    return [line(f"{seat.name}: " if len(seats) > 1 else "", seat.summary) for seat in seats]


def review_lines(seats: Sequence[ReviewedSeat]) -> Iterator[Line]:
    for seat in seats:
        yield line()
        yield line(("bold", f"{seat.name}: "), seat.summary)
        if seat.turns:
            yield from _seat(seat)


def _seat(seat: ReviewedSeat) -> Iterator[Line]:
    rows = [[f"Round {turn.round}", *_split(turn)] for turn in seat.turns]
    if len(rows) > 1:
        rows.append(["Total", *_split(seat)])
    yield from table_lines([["", "Score", "= Expected", "+ Dice", "+ Choices"], *rows])
    if seat.accuracy is None:
        yield line("No accuracy figure: there was nothing to choose.")
    else:
        # Rounded down, so that 100% means no mistake.
        verdict = "Mistakes:" if seat.mistakes else "No mistakes."
        yield line(f"Accuracy {floor(seat.accuracy * 10) / 10:g}%. {verdict}")
    for remark in seat.mistakes:
        yield from _remark(seat, remark)
    if seat.shutting:
        yield line("Where playing to shut the box differs (these are no mistakes):")
    for remark in seat.shutting:
        yield from _remark(seat, remark)


def _split(split: Split) -> list[str]:
    # The dice take up the rounding, so that the figures add up as printed.
    expected, choices = round(split.expected, 2), round(split.choices, 2)
    luck = split.score - expected - choices
    return [str(split.score), f"{expected:.2f}", f"{luck:+z.2f}", f"{choices:+z.2f}"]


def _remark(seat: ReviewedSeat, remark: Remark) -> Iterator[Line]:
    roll = f"rolled {roll_in_words(remark.dice)}" if remark.dice else "before the roll"
    yield line(f"  Round {seat.turns[remark.turn].round}, {spaced(remark.open)} open, {roll}:")
    yield line(f"    {remark.text}")
