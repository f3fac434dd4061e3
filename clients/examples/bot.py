"""A bot on nothing but a websocket and protocol/README.md. It plays one match and leaves.

Run `pip install websockets`, then `python bot.py ws://127.0.0.1:8765/ws ROOMCODE`.
"""

import json
import secrets
import sys
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect


def move(turn: dict[str, Any]) -> dict[str, Any]:
    if turn["options"]:
        return {"type": "shut", "tiles": max(turn["options"], key=max)}
    return {"type": "roll", "dice": min(turn["may_roll"]) if sum(turn["open"]) <= 6 else 2}


def play(socket: ClientConnection, room: str) -> None:
    def send(type: str, **fields: object) -> None:
        socket.send(json.dumps({"type": type, "id": type, **fields}))

    send("hello", name="Python bot", bot=True)
    me = json.loads(socket.recv())["player"]["id"]
    send("join", room=room)
    commitment = step = None
    while (message := json.loads(socket.recv())).get("re") != "leave":
        if message["type"] == "room_closed" or (message.get("re") == "join" and "code" in message):
            sys.exit(message["message"])
        if message["type"] != "update":
            continue
        state, turn = message["state"], message["state"]["turn"]
        mine = [n for n, s in enumerate(state["seats"]) if s["player"] == me and not s["left"]]
        if me in message.get("kicked", []):
            sys.exit("The host kicked me out.")
        if not mine:
            sys.exit("There is no seat for me. Seats are taken between matches.")
        if any(event["type"] == "match_ended" for event in message["events"]):
            result = "I won." if mine[0] in state["winners"] else "I lost."
            print("The host stopped the match." if state.get("stopped") else result)
            send("leave", room=room)
        elif not turn and state["commitment"] != commitment:
            commitment = state["commitment"]  # the seed is sealed: now add our share
            send("nonce", room=room, value=secrets.token_hex(16), commitment=commitment)
        elif turn and turn["seat"] in mine and turn["step"] != step:
            step = turn["step"]  # many updates can show one decision: answer it once
            send(**move(turn), room=room, step=step)


if len(sys.argv) != 3:
    sys.exit("Usage: python bot.py ws://HOST:PORT/ws ROOMCODE")
try:
    with connect(sys.argv[1], proxy=None) as connection:
        play(connection, sys.argv[2])
except (OSError, WebSocketException) as error:
    sys.exit(f"No connection: {error}")
