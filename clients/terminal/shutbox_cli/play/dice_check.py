"""After a match: checking its dice and keeping its record."""

from pathlib import Path

from shutbox_cli.play.input.parser import Mistake
from shutbox_cli.text.styled import Line, line
from shutbox_cli.text.words import counted
from shutbox_client import Room, SeedNotOut
from shutbox_protocol.record import Record
from shutbox_protocol.records.files import dump_record
from shutbox_protocol.text import room_code
from shutbox_protocol.verify import RecordFault


async def dice_verdict(room: Room, me: str, match: int | None = None) -> Line:
    try:
        check = await room.check_dice(match)
    except SeedNotOut as sealed:
        return line(("dim", str(sealed)))
    except RecordFault as fault:
        return line(("bad", f"The dice check FAILED. {fault} Type save to keep the evidence."))
    rolls = f"Dice checked: {counted(check.rolls, 'roll')} from the sealed seed"
    if check.own_nonce:
        return line(("dim", f"{rolls} and your own nonce."))
    if not room.state.daily and any(seat.player == me for seat in check.record.seats):
        return line(f"{rolls}, but no nonce from this run of play was used.")
    return line(("dim", f"{rolls}."))


def save_record(record: Record, where: Path, *, is_folder: bool) -> Line:
    text = dump_record(record)
    try:
        path = where.expanduser()
        if is_folder or path.is_dir():
            path.mkdir(parents=True, exist_ok=True)
            # The server chose the code, and must not get to choose a path with it.
            path /= f"shutbox-{room_code(record.room) or 'room'}-{record.match}.json"
        if path.exists() and not (path.is_file() and path.read_bytes() == text.encode()):
            raise Mistake(f"{path} already exists. Choose another name.")
        path.write_bytes(text.encode())
    except (OSError, ValueError, RuntimeError) as error:
        why = error.strerror if isinstance(error, OSError) else "that is not a usable name"
        raise Mistake(f"Cannot save to {where}: {why}.") from None
    use = "shutbox verify checks it" if record.seed else "it has no seed until its day is over"
    return line(f"Saved {path}; {use}.")
