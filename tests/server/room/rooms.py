"""Rooms as plain values, with no server around them."""

from shutbox_game.rules import Rules
from shutbox_server.room import admission
from shutbox_server.room.model import Player
from shutbox_server.room.upkeep import Upkeep

ANA, BO, ROBO = Player("a", "Ana", "human"), Player("b", "Bo", "human"), Player("r", "Robo", "bot")


def room_of(host, *guests, watch=False, **rules):
    room = admission.create(Rules(**rules), host, bytes(32), watch)
    for guest in guests:
        room = admission.join(room, guest, False, 32)
    return room


def with_online(room, now, *players, node="n"):
    return Upkeep(node, 30, 32, 50).settle(room, players, now)
