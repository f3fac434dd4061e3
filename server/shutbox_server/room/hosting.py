"""The owner, the host, and what only the host decides for the whole room."""

from msgspec.structs import replace

from shutbox_game.refusal import Refusal
from shutbox_protocol.state import ChatMode
from shutbox_server.room import admission, seating
from shutbox_server.room.model import Change, Chat, Player, Room


def make_host(room: Room, host: Player, player: str) -> Room:
    room.require_host(host, "hand over the room")
    heir = room.require_member(player)
    if heir.kind != "human":
        raise Refusal("illegal_move", f"{heir.name} is a bot. Only a person can be made host.")
    if player == host.id:
        return room
    lent_by = None if player == room.lent_by else room.lent_by
    return replace(room, host=player, lent_by=lent_by, handover_at=None)


def set_room(room: Room, host: Player, locked: bool | None, chat: ChatMode | None) -> Room:
    room.require_host(host, "lock the room or limit its chat")
    room = replace(room, chat=chat or room.chat)
    return room if locked is None else admission.set_lock(room, locked)


def say(room: Room, player: Player, text: str) -> Change:
    if room.chat == "off":
        raise Refusal("forbidden", "The host has turned chat off.")
    if room.chat == "seated" and player.id != room.host and not room.seats_of(player.id):
        raise Refusal("forbidden", "The host has limited chat to those with a seat.")
    return room, (Chat(player.id, room.name_of(player.id) or player.name, text),)


def settle(room: Room, now: int, grace: int) -> Room:
    """Lend the role of a host who is gone, and give it back to an owner who is here."""
    if room.lent_by and room.is_here(room.lent_by):
        room = _lend(room, room.lent_by)
    heirs = _heirs(room)
    heir = next((player for player in heirs if room.is_online(player)), None)
    if room.host is None and room.lent_by:
        room = _lend(room, heir or room.lent_by)
    elif room.host is None:
        room = _lend(room, next(iter(heirs or _last_resorts(room)), None))
    # The wait runs only while someone could take over, so that a host who went to send
    # the link does not lose the role the moment that a friend opens it.
    if heir is None or room.host is None or room.is_here(room.host):
        return replace(room, handover_at=None)
    if room.handover_at is None:
        return replace(room, handover_at=now + grace)
    return _lend(room, heir) if now >= room.handover_at else room


def _lend(room: Room, heir: str | None) -> Room:
    lent_by = None if heir == room.owner else room.owner
    return replace(room, host=heir, lent_by=lent_by, handover_at=None)


def _heirs(room: Room) -> list[str]:
    """Who may become host, in order: the people or, where no person owns or sits, the bots."""
    seats = [seat for seat in room.seats if not seat.left]
    owner = room.member(room.owner) if room.owner else None
    kind = "human" if any(each and each.kind == "human" for each in (owner, *seats)) else "bot"
    return [seat.player for seat in seats if seat.kind == kind and seat.player]


def _last_resorts(room: Room) -> list[str]:
    """Where house bots hold every seat, nobody could become host by sitting down."""
    if seating.has_free_seat(room):
        return []
    return [id for id, each in room.roster.watchers.items() if each.nodes and each.kind == "human"]
