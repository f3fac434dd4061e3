"""Playing through the SDK, for tests."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

from shutbox_client import connect
from tests.support.patience import PATIENCE, eventually


@asynccontextmanager
async def players(default_url):
    """Gives `await player(name, url, ...)`, whose clients close with the block."""
    async with AsyncExitStack() as stack:
        yield lambda name="Ana", url=default_url, **options: stack.enter_async_context(
            connect(url, name=name, **{"patience": PATIENCE, "heartbeat": PATIENCE} | options)
        )


async def sees(room, condition):
    return await asyncio.wait_for(room.until(condition), PATIENCE)


async def move(room):
    turn = room.my_turn
    await (room.shut(turn.options[0]) if turn.dice else room.roll(turn.may_roll[-1]))


async def play_turn(room):
    """Move for as long as this player has a decision to make."""
    while room.my_turn:
        await move(room)


async def play_out(room, match=1):
    """Make this player's moves until that match is over."""

    def is_over(state):
        return state.match == match and state.phase == "finished"

    while not is_over(await sees(room, lambda state: room.my_turn or is_over(state))):
        await move(room)


def names(state):
    return [seat.name for seat in state.seats if not seat.left]


async def seated(room, name="Robo"):
    await sees(room, lambda state: name in names(state))


async def listed(client, name, condition=lambda bot: True):
    async def found():
        bots = await client.list_bots()
        return next((bot for bot in bots if bot.name == name and condition(bot)), None)

    return await eventually(found, f"{name} to be listed")


async def events_until(updates, kind):
    """Every event up to the first of this type."""
    events = []
    async with asyncio.timeout(PATIENCE):
        async for update in updates:
            events += update.events
            if any(event.type == kind for event in update.events):
                return events
    raise AssertionError(f"the room ended with no {kind}")
