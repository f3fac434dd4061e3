"""`shutbox bot` as a listed bot: through restarts, greedy hosts and namesakes."""

import asyncio
import signal

import pytest

from shutbox_client import bot_tag
from tests.client.playing import events_until, listed, names, play_out, play_turn, seated, sees


@pytest.fixture
def online(start, player):
    """await online(*flags): the process, once it is listed, with its `tag` and `id`."""

    async def online(*flags):
        run = await start("bot", "--name", "Robo", "--level", "steady", *flags)
        run.tag = (await run.expect(r"Its tag is (\w{16})\."))[1]
        bots = await (await player()).list_bots()
        (run.id,) = [bot.id for bot in bots if bot_tag(bot.id) == run.tag]
        return run

    return online


async def table(host, bot):
    room = await host.create(first="fixed", shut_wins=False)
    await room.invite(bot.id)
    await seated(room)
    return room


async def test_after_a_crash_it_is_the_same_player_back_in_every_game(online, player):
    first = await online("--games", "5")
    spare, lobby, finished, waiting, stood_in = [
        await table(await player(), first) for _ in range(5)
    ]
    await finished.start()
    await play_out(finished)
    await waiting.start()
    await stood_in.start()
    await first.kill()
    await sees(stood_in, lambda state: not state.seats[1].online)
    await stood_in.stand_in(1)
    await play_turn(waiting)

    second = await online("--games", "4")
    assert second.id == first.id
    await sees(stood_in, lambda state: not state.seats[1].stand_in)
    await sees(spare, lambda state: names(state) == ["Ana"])
    await lobby.start()
    await finished.start()
    await asyncio.gather(*map(play_out, (lobby, waiting, stood_in)), play_out(finished, 2))
    assert all("Robo" in names(room.state) for room in (lobby, finished, waiting, stood_in))


async def test_it_can_be_stopped_and_replaced_in_mid_match(online, player):
    first = await online("--keep-seats")
    room = await table(await player(), first)
    await room.start()
    first.process.send_signal(signal.SIGTERM)
    assert await first.finish() == 0
    await online()
    await play_out(room)
    assert (await room.replay()).events[-1].reason == "played"


async def test_a_host_who_never_starts_leaves_games_for_others(online, player):
    bot, ana = await online("--games", "2"), await player()
    await table(ana, bot)
    second = await ana.create()
    updates = second.updates()
    await second.invite(bot.id)
    declined = (await events_until(updates, "bot_declined"))[-1]
    assert declined.reason == "I play at most 1 game at once for one host."
    room = await table(await player("Bo"), bot)
    await room.start()
    await play_out(room)


async def test_a_lobby_that_never_starts_gives_its_game_back(online, player):
    bot, bo = await online("--games", "1", "--wait-seconds", "0.3"), await player("Bo")
    for host in (await player(), bo):
        await listed(bo, "Robo", lambda bot: bot.playing == 0)
        room = await host.create()
        updates = room.updates()
        await room.invite(bot.id)
        assert "Nobody has played here" in (await events_until(updates, "chat"))[-1].text
        await bot.expect(f"{room.code}: Left")


async def test_a_host_tells_two_of_one_name_apart(online, start, player):
    real, other = await online(), await online()
    assert real.tag != other.tag
    impostor = await player("0" * 16, bot=True)
    await impostor.offer(1)
    ana = await start("play", "--name", "Ana")
    room = await (await player("Wes")).join(await ana.room_code(), watch=True)
    await ana.answer("invite Robo", "Which bot")
    shown = [(await ana.expect(r"Robo: in 0 of 4 games, tag (\w+)$"))[1] for _ in range(2)]
    assert set(shown) == {real.tag, other.tag}
    await ana.answer(f"invite {impostor.player.name}", "No bot with that tag")
    await ana.answer(f"invite {other.tag.upper()}", f"is invited. Its tag is {other.tag}")
    await seated(room)
    assert room.state.seats[1].player == other.id

    await real.kill()
    await other.kill()
    assert (await online()).tag == real.tag


async def test_a_damaged_token_is_replaced(online, machine):
    await (await online()).kill()
    (saved,) = machine.data.glob("bots/*/*.json")
    saved.write_text(saved.read_text().replace('"token":"', '"token":"?'))
    assert "token is damaged" in (await online()).output
