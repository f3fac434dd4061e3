"""How the room stands, and what the player can do about it."""

from shutbox_cli.play.display import board
from shutbox_cli.play.display.screen import Panel
from shutbox_cli.play.display.seats import name_at, seat_lines
from shutbox_cli.text.styled import Line, line
from shutbox_cli.text.words import added, listed, spaced
from shutbox_client import Client, Room
from shutbox_protocol.state import State, Turn

_HURRY_SECONDS = 5


def panel_of(client: Client, room: Room, width: int) -> Panel:
    state, turn = room.state, room.state.turn
    seats = seat_lines(state, client.player.id)
    summary = [line(f"Open: {spaced(turn.open)}")] if turn else seats
    moment: object
    if turn is None:
        prompt = line(("bold", _between_matches(room)))
        moment = (state.phase, state.match, prompt)
    elif room.my_turn:
        prompt, moment = _my_move(room, turn), turn.step
    else:
        prompt = line(_their_move(room, turn))
        moment = (state.round, turn.seat, prompt)
    if turn and turn.deadline is not None:
        seconds = round(client.seconds_until(turn.deadline))
        prompt = prompt + line(("bad" if seconds <= _HURRY_SECONDS else "dim", f" [{seconds} s]"))
    if not client.connected:
        prompt = line(("bad", "Reconnecting..."))
    picture = []
    if width > board.width_of(state.rules.tiles):
        picture = [_heading(room), *seats, *_box(state)]
    return Panel(picture, summary, prompt, moment)


def _heading(room: Room) -> Line:
    state = room.state
    parts = [f"Daily Box {state.daily}" if state.daily else f"Room {room.code}"]
    if state.phase == "playing" and not state.daily:
        parts.append(f"round {state.round}{' (play-off)' if state.playoff else ''}")
    if state.watchers:
        parts.append(f"{state.watchers} watching")
    return line(("dim", " · ".join([*parts, "? for help"])))


def _box(state: State) -> list[Line]:
    if turn := state.turn:
        return board.box_and_dice(state.rules.tiles, turn.open, turn.dice or ())
    if last := state.last_turn:
        tiles = max([state.rules.tiles, *last.open])  # the rules may have changed since
        return board.box_and_dice(tiles, last.open, last.dice)
    return []


def _between_matches(room: Room) -> str:
    if room.state.daily:
        return "This try is over. Type review, save or quit."
    if not room.my_seats:
        return "You are watching. Type sit to take a seat."
    if not room.is_host:
        hosts = [seat.name for seat in room.state.seats if seat.player == room.state.host]
        again = " a rematch" if room.state.phase == "finished" else ""
        return f"Waiting for {listed(hosts[:1] or ['the host'])} to start{again}."
    if room.state.phase == "finished":
        return "Type rematch to play again, review, save to keep the record, or quit."
    return "Type start when everyone is here, bot sharp to add a bot, or help."


def _my_move(room: Room, turn: Turn) -> Line:
    whose = f"{name_at(room.state, turn.seat)}: " if len(room.my_seats) > 1 else ""
    if turn.dice:
        options = ", ".join(added(tiles) for tiles in turn.options)
        only = " (Enter shuts it)" if len(turn.options) == 1 else ""
        return line(("good", f"{whose}Shut {sum(turn.dice)}: "), options + only)
    ways = ["Enter rolls two dice", "1 rolls one"] if 1 in turn.may_roll else ["Enter rolls"]
    if turn.may_undo:
        ways.append("u undoes")
    return line(("good", f"{whose}Your roll: "), f"{', '.join(ways)}.")


def _their_move(room: Room, turn: Turn) -> str:
    seat, name = room.state.seats[turn.seat], name_at(room.state, turn.seat)
    if seat.online or seat.stand_in or seat.kind == "house":
        return f"{name} is playing."
    return f"{name} is offline." + (" Type standin to let Steady play." if room.my_seats else "")
