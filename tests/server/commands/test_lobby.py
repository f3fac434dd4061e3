"""Hello, seats, the host, watchers and chat, over real sockets."""

import asyncio

import pytest

from tests.support.clock import Clock
from tests.support.wire import in_step, play_out, seat


def names(wire):
    return [seat["name"] for seat in wire.state["seats"]]


async def test_hello_comes_first_and_once(server, connect):
    ana = await connect(server, None)
    assert await ana.refusal("ping", colour="red") == "bad_message"
    assert await ana.refusal("ping") == "hello_required"
    assert await ana.refusal("hello", name="Ana", token="short") == "bad_token"
    assert (await ana.hello("Ana"))["limits"]["name_chars"] == 32
    assert await ana.refusal("hello", name="Ana") == "bad_message"
    assert (await ana.do("ping"))["time"] > 1.7e12
    assert (await connect(server, token=ana.token)).id == ana.id


async def test_a_wrong_token_is_a_stranger(server, connect):
    ana = await connect(server)
    await seat(ana)
    other = await connect(server, token=ana.token[:-1] + ("A" if ana.token[-1] != "A" else "B"))
    assert await other.refusal("roll", room=ana.room) == "forbidden"
    await ana.move()
    await other.do("ping")
    assert other.id != ana.id
    assert other.updates == {}


async def test_seats_fill_in_order_until_the_room_is_full(server, connect):
    ana, bo, cy = [await connect(server, name) for name in ("Ana", "小明", "ليلى")]
    await ana.do("create", rules={"max_seats": 2})
    await bo.do("join", room=f" {ana.room[:3].lower()}-{ana.room[3:]} ")
    assert await cy.refusal("join", room=ana.room) == "room_full"
    await cy.do("join", room=ana.room, watch=True)
    assert (names(cy), cy.state["watchers"], cy.state["host"]) == (["Ana", "小明"], 1, ana.id)
    await bo.do("leave")
    await cy.do("join")
    assert (names(cy), cy.state["watchers"]) == (["Ana", "ليلى"], 0)


@pytest.mark.parametrize("code", ["222222", "nonsense!", ""])
async def test_an_unknown_room(server, connect, code):
    assert await (await connect(server)).refusal("join", room=code) == "room_not_found"


async def test_a_latecomer_watches_and_sits_for_the_next_match(server, connect):
    ana, bo = await connect(server), await connect(server, "Bo")
    await seat(ana)
    await bo.do("join", room=ana.room)
    assert names(bo) == ["Ana"]
    assert await bo.refusal("roll") == "not_your_turn"
    await play_out(ana)
    await bo.do("join")
    await ana.do("start")
    assert (names(ana), ana.state["match"], ana.state["turn"]["seat"]) == (["Ana", "Bo"], 2, 1)


async def test_the_host_changes_rules_and_removes_seats(server, connect):
    ana, bo = await connect(server), await connect(server, "Bo")
    await seat(ana, bo, start=False, tiles=12)
    for kind, fields in [
        ("start", {}),
        ("set_rules", {"rules": {}}),
        ("remove_seat", {"seat": 0}),
        ("add_bot", {"level": "sharp"}),
    ]:
        assert await bo.refusal(kind, **fields) == "forbidden"
    assert await ana.refusal("set_rules", rules={"scoring": "digits"}) == "bad_message"
    assert await ana.refusal("set_rules", rules={"max_seats": 1}) == "room_full"
    await ana.do("set_rules", rules={"rounds": 5})
    assert (ana.state["rules"]["rounds"], ana.state["rules"]["tiles"]) == (5, 12)
    await ana.do("add_local", name="Cy")
    await ana.do("remove_seat", seat=1, name="Bo")
    assert await ana.refusal("remove_seat", seat=1, name="Bo") == "stale"
    assert await ana.refusal("remove_seat", seat=-1) == "illegal_move"
    await bo.sees(lambda state: state["watchers"] == 1)
    assert names(bo) == ["Ana", "Cy"]
    await ana.do("start")
    assert await ana.refusal("set_rules", rules={"rounds": 1}) == "wrong_phase"
    assert await ana.refusal("remove_seat", seat=1) == "wrong_phase"


async def test_an_empty_lobby_waits_for_its_host(server, connect):
    ana = await connect(server)
    await ana.do("create")
    await ana.close()
    bo = await connect(server, "Bo")
    await bo.do("join", room=ana.room)
    await bo.sees(lambda state: not state["seats"][0]["online"])
    assert bo.state["host"] == ana.id


async def test_a_host_who_is_gone_for_good_is_replaced(start_node, connect):
    server = await start_node(clock := Clock())
    ana, bo = await connect(server), await connect(server, "Bo")
    await seat(ana, bo, start=False)
    await ana.close()
    await bo.sees(lambda state: not state["seats"][0]["online"])
    clock.ahead_ms = 30_000
    await bo.sees(lambda state: state["host"] == bo.id)
    await bo.do("start")


async def test_one_player_in_two_tabs_has_one_seat(server, connect):
    ana, bo = await connect(server), await connect(server, "Bo")
    await seat(ana, bo)
    tab, unjoined = [await connect(server, token=ana.token) for _ in range(2)]
    await tab.do("join", room=ana.room)
    await unjoined.do("roll", room=ana.room)
    await tab.sees(lambda state: state["turn"]["dice"])
    await tab.move()
    await in_step(ana, tab)
    assert (names(tab), ana.state) == (["Ana", "Bo"], tab.state)
    await tab.close()
    await bo.do("chat", text="still there?")
    assert bo.state["seats"][0]["online"]


async def test_leaving_ends_the_updates_on_every_connection(server, connect):
    ana, bo = await connect(server), await connect(server, "Bo")
    await seat(ana, bo, start=False)
    await ana.do("add_local", name="Cy")
    tab = await connect(server, token=ana.token)
    await tab.do("join", room=ana.room)
    last = await ana.do("leave")
    assert (names(ana), ana.state["host"], last["left"]) == (["Bo"], bo.id, [ana.id])
    await bo.do("chat", text="bye")
    for wire in (ana, tab):
        assert await wire.refusal("chat", text="hi") == "forbidden"
        assert wire.seq == last["seq"]


async def test_presence_is_right_in_the_first_state_after_both_dropped(server, connect):
    ana, bo = await connect(server), await connect(server, "Bo")
    await seat(ana, bo, move_seconds=600)
    deadline = ana.state["turn"]["deadline"]
    await ana.close()
    await bo.close()
    back = await connect(server, token=ana.token)
    await back.do("join", room=ana.room)
    await back.sees(lambda state: not state["seats"][1]["online"])
    first = await (await connect(server, "Bo", token=bo.token)).do("join", room=ana.room)
    assert [seat["online"] for seat in first["state"]["seats"]] == [True, True]
    assert first["state"]["turn"]["deadline"] == deadline


async def test_commands_at_the_same_instant_each_get_their_reply(start_server, connect):
    server = start_server("--command-burst", "999", "--chat-burst", "300")
    host, *guests = [await connect(server, f"P{n}") for n in range(12)]
    await host.do("create")
    codes = await asyncio.gather(*(guest.refusal("join", room=host.room) for guest in guests))
    assert (codes.count(None), codes.count("room_full")) == (7, 4)
    await asyncio.gather(*(host.do("chat", text=f"<b>{n}</b>") for n in range(300)))
    assert [e["text"] for e in host.events("chat")] == [f"<b>{n}</b>" for n in range(300)]
    assert (await host.do("chat_history"))["lines"] == host.events("chat")[-200:]
