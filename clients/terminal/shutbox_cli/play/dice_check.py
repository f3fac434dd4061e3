"""After a match: whether its dice came from the sealed seed."""

from shutbox_cli.text.styled import Line, line
from shutbox_cli.text.words import counted
from shutbox_client import Room, SeedNotOut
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
