"""From a frame to whatever carries out its command."""

from collections.abc import Awaitable, Callable
from typing import Any

import structlog

from shutbox_game.refusal import Refusal
from shutbox_protocol import commands, quick_moves
from shutbox_protocol.codecs import UNDECODABLE, Payload
from shutbox_protocol.parsing import BadMessage, parse_command
from shutbox_protocol.text import room_code
from shutbox_server.commands import bots, daily, membership, own_data, questions, table
from shutbox_server.commands import hello as identity
from shutbox_server.commands.base import no_such_room
from shutbox_server.live.job import Job
from shutbox_server.live.member import STRANGER, Member, answer, store_unavailable
from shutbox_server.live.rooms import Hub
from shutbox_server.room.model import Player
from shutbox_server.store.base import StoreUnavailable

log = structlog.get_logger()

_ROOM_JOBS: dict[type, Callable[[Member, Any], Job]] = {
    commands.Join: membership.Join,
    commands.Leave: membership.Leave,
    commands.Roll: table.Roll,
    commands.Shut: table.Shut,
    commands.Undo: table.Undo,
    quick_moves.Roll: table.Roll,
    quick_moves.Shut: table.Shut,
    quick_moves.Undo: table.Undo,
    commands.Start: table.Start,
    commands.Nonce: table.Nonce,
    commands.SetRules: table.SetRules,
    commands.RemoveSeat: table.RemoveSeat,
    commands.AddBot: table.AddBot,
    commands.AddLocal: table.AddLocal,
    commands.StandIn: table.StandIn,
    commands.Chat: table.Say,
    commands.Hint: questions.Hint,
    commands.Replay: questions.Replay,
    commands.ReviewMatch: questions.Review,
    commands.ChatHistory: questions.ChatHistory,
    commands.Invite: bots.Invite,
    commands.Decline: bots.Decline,
}

# These belong to no room; each gives its reply, or None once a job has taken the command over.
_REQUESTS: dict[type, Callable[[Hub, Member, Any], Awaitable[dict[str, object] | None]]] = {
    commands.Offer: bots.offer,
    commands.ListBots: bots.list_bots,
    commands.Daily: daily.play,
    commands.DailyResult: daily.result,
    commands.Stats: own_data.stats,
    commands.ExportData: own_data.export,
    commands.DeleteData: own_data.delete,
}


def dispatch(hub: Hub, sender: Member, frame: Payload, is_text: bool) -> None:
    """See to it that the frame gets exactly one reply."""
    codec = sender.codec
    try:
        move = quick_moves.DECODERS[codec](frame)
    except UNDECODABLE:
        move = None
    if move is None or move.room not in sender.rooms or is_text != codec.is_text:
        _dispatch_any(hub, sender, frame, is_text)
        return
    try:
        if sender.allowance:
            sender.allowance.commands.take()
    except Refusal as refusal:
        sender.refuse(move.id, refusal)
    else:
        hub.rooms[move.room].submit(_ROOM_JOBS[type(move)](sender, move))


def _dispatch_any(hub: Hub, sender: Member, frame: Payload, is_text: bool) -> None:
    id = None
    try:
        try:
            command = _read(hub, sender, frame, is_text)
            id = command.id
        except BadMessage as bad:
            id = bad.id
            raise Refusal("bad_message", bad.message) from None
        finally:
            if sender.allowance:
                sender.allowance.commands.take()
        _carry_out(hub, sender, command)
    except Refusal as refusal:
        sender.refuse(id, refusal)


def _read(hub: Hub, sender: Member, frame: Payload, is_text: bool) -> commands.Command:
    codec = sender.codec
    if is_text != codec.is_text:
        kind = "text" if codec.is_text else "binary"
        raise BadMessage(f"This connection speaks {codec.name}, in {kind} frames.")
    return parse_command(codec, frame, hub.limits)


def _carry_out(hub: Hub, sender: Member, command: Any) -> None:
    kind = type(command)
    if kind is commands.Hello:
        _hello(hub, sender, command)
    elif sender.player is STRANGER:
        raise Refusal("hello_required", "Say hello first.")
    elif job := _ROOM_JOBS.get(kind):
        code = command.room if command.room in sender.rooms else room_code(command.room)
        if code is None:
            raise no_such_room(sender)
        if kind is commands.Chat and sender.allowance:
            sender.allowance.chats.take()
        hub.room(code).submit(job(sender, command))
    elif kind is commands.Ping:
        answer(sender, command.id, {"type": "pong", "time": hub.now()})
    elif kind is commands.Create:
        membership.create(hub, sender, command)
    else:
        hub.tasks.spawn(_request(hub, sender, command))


def _hello(hub: Hub, sender: Member, hello: commands.Hello) -> None:
    if sender.player is not STRANGER:
        raise Refusal("bad_message", "This connection has already said hello.")
    token = identity.new_token() if hello.token is None else hello.token
    player = Player(identity.player_id(token), hello.name, "bot" if hello.bot else "human")
    sender.player = player
    welcome = {"type": "welcome", "player": {"id": player.id, "name": player.name}}
    answer(sender, hello.id, {**welcome, "token": token, "limits": hub.limits.model_dump()})


async def _request(hub: Hub, sender: Member, command: commands.Command) -> None:
    try:
        if reply := await _REQUESTS[type(command)](hub, sender, command):
            answer(sender, command.id, reply)
    except Refusal as refusal:
        sender.refuse(command.id, refusal)
    except Exception as error:
        if not isinstance(error, StoreUnavailable):
            log.exception("a request failed", command=type(command).__name__)
        hub.report_trouble(error)
        sender.refuse(command.id, store_unavailable())
