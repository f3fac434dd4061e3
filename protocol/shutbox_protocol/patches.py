"""A client's side of the subprotocols with patches."""

from typing import Any


class Patcher:
    """Keeps the last state of each room on one connection."""

    def __init__(self) -> None:
        self._states: dict[str, dict[str, Any]] = {}
        self._player: str | None = None

    def complete(self, message: dict[str, Any]) -> dict[str, Any]:
        """Takes every message, and gives an update its whole `state`.

        Raises KeyError for a patch to no state, and that or TypeError for a broken message.
        """
        kind = message.get("type")
        if kind == "update":
            room = message["room"]
            if "state" not in message:
                message["state"] = self._states[room] | message.pop("patch")
            self._states[room] = message["state"]
            if self._player in message.get("left", ()):
                del self._states[room]
        elif kind == "room_closed":
            self._states.pop(message["room"], None)
        elif kind == "welcome":
            self._player = message["player"]["id"]
        return message
