"""The host's table through the SDK, also when replies are lost."""

import asyncio

import pytest

from shutbox_client import Kicked, LockedOut, OutcomeUnknown, Refused, backoff
from tests.client.playing import move, names, play_out, players, sees
from tests.client.relay import LOSSES
from tests.support.patience import PATIENCE, eventually


@pytest.fixture(autouse=True)
def _quick_reconnects(monkeypatch):
    monkeypatch.setattr(backoff, "MOST_SECONDS", backoff.FIRST_SECONDS)


@pytest.fixture
async def table(player, relay):
    """Ana's room, whose link can fail, with Bo seated: both rooms, and Bo's id."""
    ana = await (await player("Ana", relay.url)).create(rounds=3)
    bo = await player("Bo")
    guest = await bo.join(ana.code)
    await sees(ana, lambda state: len(state.seats) == 2 and state.seats[1].has_nonce)
    return ana, guest, bo.player.id


async def absent_seat(room, server, name="Cy"):
    async with players(server.url) as player:
        await (await player(name)).join(room.code)
        await sees(room, lambda state: name in names(state) and state.seats[-1].has_nonce)
    await sees(room, lambda state: not state.seats[-1].online)


async def test_a_host_without_a_seat_starts_house_bots(player):
    room = await (await player()).create(watch=True, tiles=10)
    assert (room.is_owner, room.is_host, room.my_seats) == (True, True, [])
    await room.add_bot("steady")
    await room.start()
    await play_out(room)
    assert not (await room.check_dice()).own_nonce


async def test_a_kick_holds_until_the_unban(player):
    ana, bo = await (await player()).create(), await player("Bo")
    guest = await bo.join(ana.code)
    await ana.kick(bo.player.id)
    with pytest.raises(Kicked, match=f"kicked you out of room {ana.code}"):
        await guest.chat("hello?")
    assert [each.name for each in (await ana.members()).banned] == ["Bo"]

    await ana.set_room(locked=True)
    for client, cause in ((bo, "kicked"), (await player("Cy"), "locked")):
        with pytest.raises(Refused) as refused:
            await client.join(ana.code)
        assert (refused.value.code, refused.value.cause) == ("forbidden", cause)
    await ana.unban(bo.player.id)
    assert (await bo.join(ana.code)).my_seats == [1]


async def test_a_kick_while_the_link_is_down_ends_the_room_for_good(player, relay):
    ana, bo = await (await player()).create(), await player("Bo", relay.url)
    guest = await bo.join(ana.code)
    relay.cut()
    await ana.kick(bo.player.id)
    relay.mend()
    with pytest.raises(Kicked):
        await sees(guest, lambda state: False)

    joins = len(relay.sent("join"))
    relay.faults = {"stats": "lose command"}
    await bo.stats()
    assert (bo.rooms, len(relay.sent("join"))) == ({}, joins)


async def test_a_lock_that_no_longer_lets_one_back_ends_the_room(player, relay):
    ana, bo = await (await player()).create(), await player("Bo", relay.url)
    guest = await bo.join(ana.code, watch=True)
    relay.cut()
    await (await (await player("Bo", token=bo.token)).join(ana.code, watch=True)).leave()
    await ana.set_room(locked=True)
    relay.mend()
    with pytest.raises(LockedOut):
        await sees(guest, lambda state: False)


@pytest.mark.parametrize("loss", LOSSES)
async def test_each_of_the_hosts_commands_lands_once(table, player, relay, server, loss):
    ana, guest, bo = table
    dee = await player("Dee")
    await absent_seat(ana, server)
    await dee.join(ana.code, watch=True)
    await ana.start()
    commands = ("give_seat", "end_match", "kick", "unban", "set_room", "make_host")
    relay.faults = dict.fromkeys(commands, loss)

    await ana.give_seat(2, dee.player.id)
    assert names(ana.state) == ["Ana", "Bo", "Dee"]
    await ana.end_match()
    assert ana.state.stopped
    await ana.kick(dee.player.id)
    assert names(ana.state) == ["Ana", "Bo"]
    await ana.unban(dee.player.id)
    assert (await ana.members()).banned == []
    await ana.set_room(locked=True, chat="seated")
    assert (ana.state.locked, ana.state.chat) == (True, "seated")
    await ana.make_host(bo)
    await sees(guest, lambda state: guest.is_owner)
    assert not ana.is_owner
    assert {len(relay.sent(kind)) for kind in commands} == {2 if loss == "lose command" else 1}


async def test_a_refusal_is_still_a_refusal_after_a_lost_reply(table, relay):
    ana, _, bo = table
    await ana.start()
    await ana.end_match()
    relay.faults = dict.fromkeys(("end_match", "kick", "give_seat"), "lose reply")
    for command in (ana.end_match(), ana.kick("nobody"), ana.give_seat(1, bo)):
        with pytest.raises(Refused):
            await command


@pytest.mark.parametrize("loss", ["never sent", "lose command", "lose reply"])
async def test_ending_a_match_never_ends_the_next(player, relay, loss):
    ana = await player(url=relay.url)
    room = await ana.create()
    other_device = await (await player(token=ana.token)).join(room.code)
    await room.start()
    await sees(other_device, lambda state: state.turn)
    if loss == "never sent":
        relay.cut()
        await eventually(lambda: not ana.connected)
    relay.hold()
    relay.faults = {"end_match": loss}
    ending = asyncio.create_task(room.end_match())
    await eventually(lambda: not ana.connected)
    if loss == "lose reply":
        await sees(other_device, lambda state: state.stopped)
    await play_out(other_device)
    await other_device.start()
    relay.mend()

    (outcome,) = await asyncio.gather(ending, return_exceptions=True)
    assert outcome is None if loss == "lose reply" else outcome.code == "stale"
    assert (room.state.match, room.state.phase) == (2, "playing")


async def test_a_link_that_stays_down_leaves_the_outcome_unknown(player, relay):
    room = await (await player(url=relay.url)).create()
    relay.hold()
    relay.faults = {"set_room": "lose reply"}
    locking = asyncio.create_task(room.set_room(locked=True))
    await asyncio.sleep(0)
    room._membership.patience = 0.01  # for the wait that follows the lost reply
    with pytest.raises(OutcomeUnknown):
        await locking


@pytest.mark.parametrize("loss", LOSSES)
async def test_the_queue_gives_a_seat_with_its_nonce(player, relay, loss):
    ana = await (await player()).create(max_seats=2)
    await ana.add_bot("gentle")
    bo = await (await player("Bo", relay.url)).join(ana.code, watch=True)
    for on, place in ((True, 1), (False, None), (True, 1)):
        relay.faults = {"sit_next": loss}
        await bo.sit_next(on)
        assert bo.place_in_queue == place
    await ana.remove_seat(1)
    await sees(bo, lambda state: bo.my_seats and state.seats[1].has_nonce)

    await bo.remove_seat(1)
    relay.faults = {"sit_next": loss}
    await bo.sit_next()
    assert bo.my_seats == [1]


@pytest.mark.parametrize("in_mid_match", [True, False])
async def test_a_given_seat_has_its_new_players_nonce_only_from_before_the_start(
    player, server, in_mid_match
):
    ana, dee = await (await player()).create(), await player("Dee")
    await absent_seat(ana, server)
    given = await dee.join(ana.code, watch=True)
    if in_mid_match:
        await ana.start()
    await ana.give_seat(1, dee.player.id)
    if not in_mid_match:
        await ana.start(nonce_seconds=PATIENCE)
    await asyncio.gather(play_out(ana), play_out(given))
    assert (await given.check_dice()).own_nonce is not in_mid_match


async def test_an_idle_seat_goes_to_a_stand_in_and_comes_back(player, impatient_server):
    url = impatient_server.url
    bo = await (await player("Bo", url)).create(rounds=3, format="total", shut_wins=False)
    ana = await (await player("Ana", url)).join(bo.code)
    assert ana.seconds_until_idle() is None
    await bo.start()
    await eventually(lambda: ana.idle_seat == 0)
    await ana.stand_in(0)
    await sees(bo, lambda state: bo.has_stand_in and state.turn.seat == 1)
    await bo.take_seat_back()
    assert not bo.has_stand_in
    await sees(ana, lambda state: ana.my_turn)
    await move(ana)
    assert ana.state.seats[0].stood_in
