"""What a room does by itself, and when: house bots, stand-ins and deadlines."""

from random import Random

from msgspec.structs import replace

from shutbox_game import match as game
from shutbox_game.strategies import house_strategy
from shutbox_server.room import invitations
from shutbox_server.room.model import Change, Room
from shutbox_server.room.play import advance, stays_in_turn


def next_alarm(room: Room, bot_delay: int) -> int | None:
    move_at = _move_at(room, bot_delay)
    if room.handover_at is None and not room.invited:
        return move_at
    times = (move_at, room.handover_at, *(bot.expires for bot in room.invited))
    return min(time for time in times if time is not None)


def ring(room: Room, now: int, bot_delay: int, random: Random) -> Change:
    """Do the next thing that is due, if any. (`hosting.settle` hands over the host.)"""
    move_at, match = _move_at(room, bot_delay), room.match
    if move_at is None or now < move_at or match is None or (turn := match.turn) is None:
        return invitations.expire(room, now)
    seat = room.seats[turn.seat]
    strategy = house_strategy(seat.level or "steady", random)
    match, events = game.move(match, strategy, auto=seat.level is None)
    if seat.stand_in and not stays_in_turn(events):
        room = replace(room, stood_in=tuple(sorted({*room.stood_in, turn.seat})))
    return advance(room, match, now), events


def restart_overdue(room: Room, now: int) -> Room:
    """After a sleep or an outage, time that ran out unseen starts again."""
    if room.match and room.deadline is not None and room.deadline <= now:
        room = advance(room, room.match, now)
    if room.handover_at is not None and room.handover_at <= now:
        room = replace(room, handover_at=None)
    return room


def _move_at(room: Room, bot_delay: int) -> int | None:
    match = room.match
    if match is None or match.turn is None:
        return None
    seat = room.seats[match.turn.seat]
    if seat.level or seat.stand_in:
        paced = room.moved_at + bot_delay
        return min(paced, room.deadline or paced)
    return room.deadline
