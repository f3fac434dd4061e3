"""What can be said of a record's dice, from the record alone."""

from shutbox_cli.text.styled import Line, line
from shutbox_cli.text.words import counted
from shutbox_protocol.record import Record
from shutbox_protocol.verify import RecordFault, verify


def checked_line(record: Record) -> Line:
    """Raises RecordFault if the record does not hold."""
    if record.seed is not None:
        return line(f"The record holds: {counted(verify(record).rolls, 'roll')} from its seed.")
    if not record.daily or len(record.seats) != 1:
        raise RecordFault("The record has no seed, and is not of a Daily Box.")
    if not record.events or record.events[-1].type != "match_ended":
        raise RecordFault("The record stops before the match is over.")
    return line("The dice are not checked: the seed comes out only when the day is over.")


def heading_line(record: Record) -> Line:
    what = f"Daily Box {record.daily}" if record.daily else f"Match {record.match}"
    return line(("bold", f"{what} in room {record.room}"))
