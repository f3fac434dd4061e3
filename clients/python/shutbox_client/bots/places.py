"""An online bot's games, shared out among hosts."""

from dataclasses import dataclass

from shutbox_client.client import Client


@dataclass(frozen=True, eq=False)
class Place:
    """One stay in a room. Who invited the bot is not known after a restart."""

    code: str
    inviter: str | None = None


class Places:
    def __init__(self, client: Client, games: int, games_per_host: int) -> None:
        self._client = client
        self._games = games
        self._games_per_host = games_per_host
        self._taken: set[Place] = set()

    def take(self, place: Place) -> None:
        self._taken.add(place)

    def free(self, place: Place) -> None:
        self._taken.discard(place)

    def objection(self, place: Place) -> str | None:
        """Why this place, taken or not, does not fit beside the others."""
        others = [other for other in self._taken if other.code != place.code]
        games = min(self._games, self._client.limits.rooms_per_connection)
        if len({other.code for other in others}) >= games:
            return "I am playing all the games that I can."
        most = self._games_per_host
        for host in self._hosts(place):
            if len({other.code for other in others if host in self._hosts(other)}) >= most:
                return f"I play at most {most} game{'s' * (most > 1)} at once for one host."
        return None

    def _hosts(self, place: Place) -> set[str]:
        """Both who invited and who owns the room now, so that handing it over gains nothing."""
        room = self._client.rooms.get(place.code)
        owner = room.state.owner if room else None
        return {host for host in (place.inviter, owner) if host and host != self._client.player.id}
