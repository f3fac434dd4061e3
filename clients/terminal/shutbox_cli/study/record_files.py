"""Reading the record that a command was given."""

import click

from shutbox_protocol.record import Record
from shutbox_protocol.records.files import RecordFault, read_record

# Far beyond any match; it keeps a wrong file from filling the memory.
_MOST_MIB = 64


def load_record(file: str) -> Record:
    """`file` may be - for standard input. Raises RecordFault."""
    try:
        with click.open_file(file, "rb") as opened:
            data: bytes = opened.read((_MOST_MIB << 20) + 1)
    except OSError as error:
        raise RecordFault(f"Cannot read {file}: {error.strerror}.") from None
    if len(data) > _MOST_MIB << 20:
        raise RecordFault(f"This is not a record: it is bigger than {_MOST_MIB} MiB.")
    return read_record(data)
