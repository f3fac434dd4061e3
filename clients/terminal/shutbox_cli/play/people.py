"""Who is who in the room, since the state names only those who sit or wait; and who is muted."""

from contextlib import suppress

from shutbox_cli.session.identities import Identity
from shutbox_client import Client, Room, ShutboxError
from shutbox_protocol.events import ChatSaid
from shutbox_protocol.messages import Members, Update
from shutbox_protocol.state import State


class People:
    def __init__(self, client: Client, room: Room, identity: Identity) -> None:
        self.me = client.player.id
        self.names = {self.me: client.player.name}  # of all who were seen, by player id
        self.muted = identity.saved.muted
        self._room = room
        self._identity = identity
        self._members: set[str] | None = None

    def name(self, player: str | None, unknown: str = "the host") -> str:
        return self.names.get(player or "", unknown)

    def has_left(self, player: str) -> bool:
        """As of the last list of members."""
        return self._members is not None and player not in self._members

    async def meet(self) -> None:
        """On entering: learn the host's name, and our own as the room shows it."""
        state = self._room.state
        self._read(state)
        if not self._room.my_seats or {state.host, state.owner} - {None, *self.names}:
            with suppress(ShutboxError):
                await self.list_members()

    async def follow(self, before: State, update: Update) -> None:
        after = update.state
        self._read(after)
        self.heard([event for event in update.events if isinstance(event, ChatSaid)])
        if after.owner and (after.owner != before.owner or after.host not in self.names):
            with suppress(ShutboxError):
                await self.list_members()

    def heard(self, lines: list[ChatSaid]) -> None:
        for said in reversed(lines):
            self.names.setdefault(said.player, said.name)

    async def list_members(self) -> Members:
        listed = await self._room.members()
        self.names |= {each.player: each.name for each in listed.banned}
        self.names |= {each.player: each.name for each in listed.members}
        self._members = {each.player for each in listed.members}
        return listed

    def mute(self, player: str) -> None:
        self.muted[player] = self.names[player]
        self._identity.save()

    def unmute(self, player: str) -> None:
        del self.muted[player]
        self._identity.save()

    def _read(self, state: State) -> None:
        for seat in state.seats:
            if seat.player and not seat.left:
                if seat.local:
                    self.names.setdefault(seat.player, seat.name)
                else:
                    self.names[seat.player] = seat.name
        self.names |= {each.player: each.name for each in state.waiting}
