"""All that the host has set outlasts a crash."""

from tests.server.table.looks import members, watch
from tests.support.wire import play_out, seat


async def test_the_table_is_as_it_was_after_a_crash(start_server, store_url, connect):
    flags = ("--node-seconds", "1", "--host-seconds", "60")
    server = start_server(*flags, redis=store_url)
    wires = [await connect(server, name) for name in ("Ana", "Sam", "sam", "Cy", "Di")]
    ana, sam, namesake, cy, di = wires
    await seat(ana, sam)
    await watch(ana, namesake, cy, di)
    await namesake.do("sit_next")
    await ana.do("kick", player=cy.id)
    await ana.do("set_room", locked=True, chat="seated")
    await di.do("leave")
    await ana.do("make_host", player=sam.id)
    room, before = ana.room, ana.state

    server.restart()
    ana, sam, _, cy, di = [await connect(server, wire.name, token=wire.token) for wire in wires]
    for wire in (ana, sam):
        await wire.do("join", room=room)
    await sam.sees(lambda state: not state["watchers"])
    assert sam.state == before | {"watchers": 0}
    assert await members(sam) == {"Ana": (True, True), "Sam": (True, True), "sam 2": (False, False)}
    assert (await cy.ask("join", room=room))["cause"] == "kicked"
    assert (await (await connect(server, "Ed")).ask("join", room=room))["cause"] == "locked"
    await watch(ana, di)
    assert await di.refusal("chat", text="hi") == "forbidden"
    await play_out(ana, sam)
    assert ana.state["seats"][2]["name"] == "sam 2"
