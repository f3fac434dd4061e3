"""The numbered list of members, and finding the one that a command names."""

from collections.abc import Iterator, Mapping
from itertools import count

from shutbox_cli.play.input.names import called, number_in, pick, seat_names, starting
from shutbox_cli.play.input.parser import InputError
from shutbox_cli.play.people import People
from shutbox_cli.text.styled import Line, line
from shutbox_client import Room
from shutbox_protocol.messages import Banned, Member

_MOST_QUOTED = 40
_MOST_SUGGESTED = 5


class Roster:
    """A seated member has the seat's number, so that a number means one thing on the screen."""

    def __init__(self, room: Room, people: People) -> None:
        self.members: dict[int, Member] = {}
        self.banned: dict[int, Banned] = {}
        self._room = room
        self._people = people
        self._shown: dict[int, str] = {}

    async def refresh(self) -> None:
        listed, seats = await self._people.list_members(), self._room.state.seats
        # Backwards, so that a player's first seat is the one that stays.
        held = {seats[number].player: number for number in reversed(seat_names(self._room.state))}
        after = count(len(seats))
        self.members = {
            held[each.player] if each.player in held else next(after): each
            for each in listed.members
        }
        self.banned = {next(after): each for each in listed.banned}

    def lines(self) -> Iterator[Line]:
        self._shown = {n: each.player for n, each in (self.members | self.banned).items()}
        for number, member in self.members.items():
            notes = ", ".join(self._notes(member))
            yield line(f"  {number + 1}. {member.name}", ("dim", f" ({notes})"))
        for number, banned in self.banned.items():
            yield line(f"  {number + 1}. {banned.name}", ("dim", " (kicked)"))

    def find(self, text: str, among: Mapping[int, Member | Banned], nobody: str) -> Member | Banned:
        """By a whole name, or a number that the player has seen beside that person."""
        names = {number: each.name for number, each in among.items()}
        named = called(text, names)
        if not named and number_in(text) not in among:
            begun = " or ".join(names[n] for n in starting(text, names)[:_MOST_SUGGESTED])
            advice = f"Type the whole name: {begun}." if begun else "Type members for the list."
            raise InputError(f'{nobody} is called "{text[:_MOST_QUOTED]}". {advice}')
        try:
            number = pick(text, names, "one", whole=True)
        except InputError:  # its text gives their numbers
            offered = (*named, number_in(text))
            self._shown |= {n: each.player for n, each in among.items() if n in offered}
            raise
        if number not in named and self._shown.get(number) != among[number].player:
            self._shown[number] = among[number].player
            raise InputError(f"Number {number + 1} is {names[number]}. If so, type it again.")
        return among[number]

    def member(self, text: str) -> Member | Banned:
        return self.find(text, self.members, "Nobody here")

    def one_who_left(self, text: str) -> str | None:
        """The id of the only one seen by this name, if no member has it."""
        if called(text, {n: each.name for n, each in self.members.items()}):
            return None
        people = self._people
        gone = {player: name for player, name in people.names.items() if people.has_left(player)}
        found = [] if number_in(text) is not None else called(text, gone)
        return found[0] if len(found) == 1 else None

    def _notes(self, member: Member) -> list[str]:
        state, player = self._room.state, member.player
        is_waiting = any(each.player == player for each in state.waiting)
        notes = {
            "you": player == self._people.me,
            "host": player == state.host,
            "owner": player == state.owner != state.host,
            "bot": member.bot,
            "seated" if member.seated else "in the queue" if is_waiting else "watching": True,
            "offline": not member.online,
            "muted": player in self._people.muted,
        }
        return [note for note, applies in notes.items() if applies]
