"""Starting a match, and the moves that players make in it."""

from collections.abc import Sequence

from msgspec.structs import replace

from shutbox_game import match as game
from shutbox_game.events import Event, Rolled, Shut, Undone
from shutbox_game.match import Match
from shutbox_game.refusal import Refusal
from shutbox_game.turn import Turn
from shutbox_server.room.model import Change, Player, Room

_MOVES = (Rolled, Shut, Undone)


def is_move(events: Sequence[Event]) -> bool:
    return bool(events) and type(events[0]) in _MOVES


def stays_in_turn(events: Sequence[Event]) -> bool:
    """A move from which nothing followed. It changes only the turn, its step and its clock."""
    return len(events) == 1 and type(events[0]) in _MOVES


def start(room: Room, player: Player, next_seed: bytes, now: int) -> Change:
    room.require_host(player, "start a match")
    if room.turn is not None:
        raise Refusal("wrong_phase", "The match has already started.")
    seats = [seat for seat in room.seats if not seat.left]
    if not seats:
        raise Refusal("wrong_phase", "Nobody has a seat yet.")
    match, events = game.start(
        room.rules,
        room.next_seed,
        [seat.nonce for seat in seats],
        number=room.match.number + 1 if room.match else 1,
        house=[n for n, seat in enumerate(seats) if seat.kind == "house"],
        step=room.match.step + 1 if room.match else 1,
    )
    cleared = tuple(replace(seat, nonce="") for seat in seats)
    room = replace(room, seats=cleared, next_seed=next_seed, invited=(), stood_in=(), uncounted=())
    return advance(room, match, now), events


def stop(room: Room, player: Player, number: int | None, now: int) -> Change:
    room.require_host(player, "end a match")
    if number not in (None, room.match.number if room.match else 0):
        raise Refusal("stale", "That is not the match that is being played.")
    if room.match is None or room.turn is None:
        raise Refusal("wrong_phase", "No match is running.")
    match, events = game.stop(room.match)
    return advance(replace(room, uncounted=tuple(range(match.seats))), match, now), events


def roll(room: Room, player: Player, count: int, step: int | None, now: int) -> Change:
    match, turn = own_turn(room, player, step)
    match, events = game.roll(match, turn.seat, count)
    return advance(room, match, now), events


def shut(room: Room, player: Player, tiles: Sequence[int], step: int | None, now: int) -> Change:
    match, turn = own_turn(room, player, step)
    match, events = game.shut(match, turn.seat, tiles)
    if turn.undos and turn.rolls == room.undone_roll and stays_in_turn(events):
        return replace(room, match=match), events  # shutting again after an undo wins no time
    return advance(room, match, now), events


def undo(room: Room, player: Player, step: int | None, most_undos: int) -> Change:
    if not room.rules.undo:
        raise Refusal("forbidden", "Undo is off in this room.")
    if (turn := room.turn) and turn.undos >= most_undos and turn.seat in room.seats_of(player.id):
        raise Refusal("forbidden", f"A turn allows {most_undos} undos, and they are used up.")
    match, turn = own_turn(room, player, step)
    match, events = game.undo(match, turn.seat)
    return replace(room, match=match, undone_roll=turn.rolls), events


def own_turn(room: Room, player: Player, step: int | None) -> tuple[Match, Turn]:
    match = room.match
    if step is not None and (match is None or match.turn is None or step != match.step):
        raise Refusal("stale", "The game has moved on since you chose that.")
    if match is None:
        raise Refusal("wrong_phase", "The match has not started yet.")
    if (turn := match.turn) is None:
        raise Refusal("wrong_phase", "The match is over.")
    seat = room.seats[turn.seat]
    if seat.player != player.id:
        raise Refusal("not_your_turn", f"It is {seat.name}'s turn.")
    return match, turn


def advance(room: Room, match: Match, now: int) -> Room:
    """Put a match with a new decision in the room, and start the clock for it."""
    seconds, turn = match.rules.move_seconds, match.turn
    deadline = now + 1000 * seconds if seconds and turn and turn.seat not in match.house else None
    return replace(room, match=match, moved_at=now, deadline=deadline)
