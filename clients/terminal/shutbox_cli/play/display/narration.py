"""What has happened in the room, told one line at a time."""

from collections import Counter
from collections.abc import Iterator

from shutbox_cli.play.display.seats import name_at, names_at
from shutbox_cli.text.rules import rules_in_words
from shutbox_cli.text.styled import Line, line
from shutbox_cli.text.words import added, roll_in_words, spaced
from shutbox_protocol import events
from shutbox_protocol.messages import Update
from shutbox_protocol.state import Seat, State

_Who = tuple[str | None, str, bool]


def narrate(before: State, update: Update, me: str) -> Iterator[Line]:
    after = update.state
    if update.reset:
        yield line(("dim", "Some of what happened is lost; this is how the room stands now."))
        return
    yield from _arrivals(before, after)
    # Seat numbers change when a match starts, so events before the last start have the old ones.
    starts = [n for n, event in enumerate(update.events) if isinstance(event, events.MatchStarted)]
    for number, event in enumerate(update.events):
        yield from _told(event, before if starts and number < starts[-1] else after)
    yield from _changes(before, after, me)


def chat_line(said: events.ChatSaid) -> Line:
    # The brackets keep a chat line from passing for one of the game's own.
    return line(("chat", f"<{said.name}> "), said.text)


def _told(event: events.Event, state: State) -> Iterator[Line]:
    match event:
        case events.MatchStarted():
            yield line()
            yield line(("bold", f"Match {event.match} begins."))
        case events.Rolled() | events.TilesShut() | events.Undone():
            yield _move(event, state)
        case events.TurnEnded(open=[]):
            yield line(("good", f"{name_at(state, event.seat)} shuts the box!"))
        case events.TurnEnded():
            scored = f"{name_at(state, event.seat)} scores {event.score}"
            yield line("No way to shut that. ", ("bold", scored), f" (open: {spaced(event.open)}).")
        case events.RoundEnded() | events.MatchEnded() if state.daily:
            pass  # its one turn has said it all
        case events.RoundEnded():
            yield _round_result(event, state)
            yield line()
        case events.MatchEnded():
            yield line(("good", f"Match over. {_match_result(event, state)}"))
        case events.ChatSaid():
            yield chat_line(event)
        case events.BotDeclined():
            yield line(f"{event.name} will not play: {event.reason}")


def _move(event: events.Rolled | events.TilesShut | events.Undone, state: State) -> Line:
    name = name_at(state, event.seat)
    if isinstance(event, events.Undone):
        return line(f"{name} takes back {added(event.tiles)}.")
    auto = " (Steady moved for them)" if event.auto else ""
    if isinstance(event, events.TilesShut):
        return line(f"{name} shuts {added(event.tiles)}.", ("dim", auto))
    return line(f"{name} rolls {roll_in_words(event.dice)}.", ("dim", auto))


def _round_result(event: events.RoundEnded, state: State) -> Line:
    played = [(seat, score) for seat, score in enumerate(event.scores) if score is not None]
    scores = ", ".join(f"{name_at(state, seat)} {score}" for seat, score in played)
    if event.playoff:
        result = f" A tie: {names_at(state, event.playoff)} play off."
    elif event.winners and len(event.scores) > 1:
        verb = "Won" if state.rules.format == "best_of" else "Led"
        result = f" {verb} by {names_at(state, event.winners)}."
    else:
        result = ""
    return line(("bold", f"Round {event.round}: "), f"{scores or 'no scores'}.{result}")


def _match_result(event: events.MatchEnded, state: State) -> str:
    if not event.winners:
        return "Nobody is left to win it."
    if len(state.seats) == 1:
        return f"{name_at(state, 0)} ends on a total of {state.seats[0].total}."
    verb = "wins" if len(event.winners) == 1 else "share the win"
    how = " by forfeit" if event.reason == "forfeit" else ""
    return f"{names_at(state, event.winners)} {verb}{how}."


def _seated(state: State) -> Counter[_Who]:
    return Counter(_who(seat) for seat in state.seats if not seat.left)


def _who(seat: Seat) -> _Who:
    return seat.player, seat.name, seat.local


def _arrivals(before: State, after: State) -> Iterator[Line]:
    for _, name, _ in (_seated(after) - _seated(before)).elements():
        yield line(f"{name} sits down.")
    for _, name, _ in (_seated(before) - _seated(after)).elements():
        yield line(f"{name} has left the table.")
    for bot in after.invited:
        if bot not in before.invited:
            yield line(f"{bot.name} is invited.")


def _changes(before: State, after: State, me: str) -> Iterator[Line]:
    were = {_who(seat): seat for seat in before.seats if not seat.left}
    for seat in after.seats:
        was = were.get(_who(seat))
        if was is None or seat.left or seat.player in (None, me):
            continue
        if seat.online != was.online:
            yield line(("dim", f"{seat.name} is {'back' if seat.online else 'offline'}."))
        if seat.stand_in and not was.stand_in:
            yield line(f"Steady plays for {seat.name} until they are back.")
    if after.rules != before.rules:
        yield line(f"New rules: {rules_in_words(after.rules)}")
    hosts = [seat.name for seat in after.seats if seat.player and seat.player == after.host]
    if after.host != before.host and hosts:
        yield line("You are now the host." if after.host == me else f"{hosts[0]} is now the host.")
