"""From what a record says before its events to the start of its match."""

import re
from typing import get_args

from shutbox_game import dice, match
from shutbox_game.rules import Rules
from shutbox_game.strategies import LEVELS
from shutbox_protocol.events import MatchEnded
from shutbox_protocol.record import RECORD_FORMAT, Record, RecordSeat, format_for
from shutbox_protocol.records.fault import RecordFault, shown
from shutbox_protocol.state import Kind

_SEED = re.compile(f"[0-9a-f]{{{2 * dice.SEED_BYTES}}}")
_NONCE = re.compile("[A-Za-z0-9_-]{0,64}")


def check_format(format: int) -> None:
    if not 1 <= format <= RECORD_FORMAT:
        advice = "; upgrade shutbox to check it" if format > RECORD_FORMAT else ""
        raise RecordFault(
            f"This record has format {shown(format)}, "
            f"but this version reads formats 1 to {RECORD_FORMAT}{advice}."
        )


def opening(record: Record, *, check_dice: bool) -> match.Outcome:
    """The match before its first roll, or a RecordFault if no match could start so."""
    check_format(record.format)
    _check_format_fits(record)
    seed, rules = _seed(record) if check_dice else b"", rules_of(record)
    if record.match < 1:
        raise RecordFault(f"Matches count from 1, but this is match {shown(record.match)}.")
    seats = len(record.seats)
    if not 1 <= seats <= rules.max_seats:
        raise RecordFault(f"The record has {seats} seats; its rules allow 1 to {rules.max_seats}.")
    if len(record.nonces) != seats:
        raise RecordFault(
            f"Each seat has one nonce, but the record has {len(record.nonces)} for {seats}."
        )
    for number, (seat, nonce) in enumerate(zip(record.seats, record.nonces, strict=True)):
        _check_seat(number, seat, nonce)
    house = [number for number, seat in enumerate(record.seats) if seat.kind == "house"]
    return match.start(rules, seed, record.nonces, number=record.match, house=house)


def _check_format_fits(record: Record) -> None:
    is_stopped = any(isinstance(event, MatchEnded) and event.stopped for event in record.events)
    needed = format_for(record.rules.play, is_stopped)
    if record.format > needed:
        raise RecordFault("This record lacks the fields of format 2. Fetch it again.")
    if record.format < needed:
        what = "a stopped match" if is_stopped else "a match played together"
        raise RecordFault(f"This record has format 1, which cannot hold {what}.")


def _seed(record: Record) -> bytes:
    if record.seed is None:
        raise RecordFault(
            "The seed is not out yet: fetch the record again once its Daily Box is over, "
            "at 00:00 UTC."
        )
    if not _SEED.fullmatch(record.seed):
        raise RecordFault(f"The seed is not {2 * dice.SEED_BYTES} lower-case hex digits.")
    seed = bytes.fromhex(record.seed)
    if dice.commitment(seed) != record.commitment:
        raise RecordFault("The commitment is not the SHA-256 of the seed.")
    return seed


def rules_of(record: Record) -> Rules:
    try:
        return record.rules.for_game()
    except ValueError as error:
        raise RecordFault(f"The record's rules cannot be played: {error}") from None


def _check_seat(number: int, seat: RecordSeat, nonce: str) -> None:
    if not _NONCE.fullmatch(nonce):
        raise RecordFault(f"Seat {number} has the nonce {shown(nonce)}, which no player can send.")
    if seat.kind not in get_args(Kind):
        raise RecordFault(f"Seat {number} has the unknown kind {shown(seat.kind)}.")
    if seat.level not in (None, *LEVELS):
        raise RecordFault(f"Seat {number} has the unknown level {shown(seat.level)}.")
    if seat.kind != "house":
        if seat.player is None or seat.level is not None:
            raise RecordFault(f"Seat {number} is no house bot, so it needs a player and no level.")
    elif seat.level is None or seat.player is not None:
        raise RecordFault(f"Seat {number} is a house bot, so it needs a level and no player.")
    elif nonce:
        raise RecordFault(f"Seat {number} is a house bot, so it cannot have a nonce.")
