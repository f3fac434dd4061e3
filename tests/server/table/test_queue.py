"""The queue for a seat."""

from shutbox_protocol.record import Record
from shutbox_protocol.verify import verify
from tests.server.table.looks import names, waiting, watch
from tests.support.wire import in_step, play_out, seat


async def test_the_queue_fills_free_seats_as_the_match_ends(site):
    ana, bo, cy, di = await site.people("Ana", "Bo", "Cy", "Di")
    await seat(ana, max_seats=3)
    await watch(ana, bo, cy, di)
    for wire in (cy, bo, di, cy):
        await wire.do("sit_next")
    assert waiting(cy) == ["Cy", "Bo", "Di"]
    assert await ana.refusal("sit_next") == "forbidden"
    await cy.close()
    await ana.sees(lambda state: state["watchers"] == 2)
    await play_out(ana)
    (last,) = [u for u in ana.messages("update") if u["events"][-1:] == ana.events("match_ended")]
    shown = [(each["name"], each["online"]) for each in last["state"]["seats"]]
    assert shown == [("Ana", True), ("Cy", False), ("Bo", True)]
    record = Record.model_validate((await ana.do("replay"))["record"])
    assert (len(record.seats), verify(record).rolls > 0, waiting(ana)) == (1, True, ["Di"])
    await ana.do("remove_seat", seat=1)
    assert (names(ana), waiting(ana)) == (["Ana", "Bo", "Di"], [])


async def test_a_late_tap_gets_a_free_seat_at_once(site):
    ana, bo = await site.people("Ana", "Bo")
    await seat(ana)
    await watch(ana, bo)
    await play_out(ana)
    await bo.do("sit_next")
    assert (names(bo), waiting(bo), bo.state["watchers"]) == (["Ana", "Bo"], [], 0)


async def test_the_queue_holds_eight_and_each_way_out_frees_a_place(site):
    ana, *guests = await site.people("Ana", *"BCDEFGHIJ")
    await seat(ana, start=False, max_seats=1)
    await watch(ana, *guests)
    assert [await wire.refusal("sit_next") for wire in guests] == [None] * 8 + ["room_full"]
    await guests[0].do("sit_next", on=False)
    await guests[1].do("leave")
    await ana.do("kick", player=guests[2].id)
    await watch(ana, await site.again(guests[4], "Fay"))
    await guests[8].do("sit_next")
    await ana.do("set_rules", rules={"max_seats": 3})
    await in_step(ana, guests[8])
    assert (names(ana), waiting(ana)) == (["Ana", "E", "Fay"], list("GHIJ"))
