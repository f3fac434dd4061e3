"""Changes of the rules, the lock, the chat and the host, which have no events."""

from collections.abc import Iterator

from shutbox_cli.play.people import People
from shutbox_cli.text.rules import changes_in_words
from shutbox_cli.text.styled import Line, line
from shutbox_protocol.state import State

_CHAT = {
    "all": "open to everyone",
    "seated": "only for the host and those with a seat",
    "off": "off",
}


def room_changes(before: State, after: State, people: People) -> Iterator[Line]:
    if after.rules != before.rules:
        yield line(f"New rules: {changes_in_words(before.rules, after.rules)}")
    if after.locked != before.locked:
        yield lock_line(after, now=True)
    if after.chat != before.chat:
        yield chat_mode_line(after, now=True)
    if (after.host, after.owner) != (before.host, before.owner):
        yield line(_new_host(before, after, people))


def restrictions(state: State) -> Iterator[Line]:
    if state.locked:
        yield lock_line(state)
    if state.chat != "all":
        yield chat_mode_line(state)


def lock_line(state: State, *, now: bool = False) -> Line:
    how = "locked: nobody new can join" if state.locked else "open to anyone with its code"
    return line(f"The room is {'now ' * now}{how}.")


def chat_mode_line(state: State, *, now: bool = False) -> Line:
    return line(f"Chat is {'now ' * now}{_CHAT.get(state.chat, state.chat)}.")


def _new_host(before: State, after: State, people: People) -> str:
    if after.host is None:
        return "The room has no host until someone sits down."
    is_me, name = after.host == people.me, people.name(after.host, "Someone else")
    host_is = "You are" if is_me else f"{name} is"
    if before.owner is None:
        return f"{host_is} now the host."
    owner = people.name(before.owner, "The owner")
    if after.owner == before.owner:
        if after.host == after.owner:
            return f"{host_is} the host again."
        if before.host == before.owner:
            return f"{owner} is offline. {host_is} the host until {owner} is back."
        return f"{host_is} now the host, until {owner} is back."
    if people.has_left(before.owner):
        return f"{host_is} the host from now on, as {owner} has left."
    giver = "You" if before.owner == people.me else owner
    heir = "you" if after.owner == people.me else people.name(after.owner, "someone else")
    return f"{giver} handed the room to {heir}. {host_is} now the host."
