"""A patched state is the whole one, whatever happens. `Wire` checks each patch by itself."""

import asyncio
from random import Random

import pytest

from shutbox_server.live.audience import Audience
from tests.support.wire import in_step, play_out, seat

WHOLE, PATCHED = ("json", "msgpack"), ("json.patch", "msgpack.patch")


def updates_with(field, wire):
    return [update for update in wire.messages("update") if field in update]


class Twins:
    """One player on two connections, of which only the second takes patches."""

    def __init__(self, site, random):
        self._site, self._random = site, random
        self.pairs = []

    async def arrive(self, name, room, **joining):
        known = {"token": self.whole.token} if self.pairs else {}
        pair = []
        for encodings in (WHOLE, PATCHED):
            wire = await self._site.person(name, encoding=self._random.choice(encodings), **known)
            known = {"token": wire.token}
            pair.append(wire)
        self.pairs.append(pair)
        self.whole, self.patched = pair
        room = room or (await self.patched.do("create"))["room"]
        for wire in pair:
            wire.room = room
            await wire.ask("join", **joining)

    async def reconnect(self):
        last = self.patched.updates.get(self.patched.room, {"seq": 0, "mark": ""})
        await asyncio.gather(self.whole.close(), self.patched.close())
        mark = self._random.choice([last["mark"], "another history"])
        await self.arrive(self.whole.name, self.whole.room, since=last["seq"], mark=mark)

    async def act(self, host):
        random = self._random
        wire = random.choice([self.whole, self.patched])
        if self.patched.room not in wire.updates or random.random() < 0.07:
            return await self.reconnect()
        if wire.is_to_move and random.random() < 0.9:
            return await (wire.ask("undo") if random.random() < 0.1 else wire.move())
        kind, fields = random.choice([
            ("chat", {"text": '"patch":{"turn":'}), ("sit_next", {"on": random.random() < 0.7}),
            ("nonce", {"value": "n"}), ("join", {}), ("add_local", {"name": "Kid"}), ("roll", {}),
            ("set_room", {"chat": random.choice(["all", "seated"])}), ("start", {}), ("start", {}),
            ("set_rules", {"rules": {"play": random.choice(["in_turn", "together"])}}),
        ])  # fmt: skip
        if random.random() < 0.05 and self is not host:
            await wire.ask("leave")
            return await self.reconnect()
        return await wire.ask(kind, **fields)

    def compare(self):
        """Gives how many patches it held against a whole state."""
        compared = 0
        for whole, patched in self.pairs:
            states = {update["seq"]: update["state"] for update in whole.messages("update")}
            assert not updates_with("patch", whole)
            for update in patched.messages("update"):
                assert update["state"] == states.get(update["seq"], update["state"])
                compared += "patch" in update and update["seq"] in states
        return compared


@pytest.mark.parametrize(("seed", "people"), [(1, 2), (2, 4), (3, 4), (4, 8)])
async def test_a_patched_state_equals_the_whole_one(seed, people, site):
    await site.start(chat_burst=100)
    random = Random(seed)
    host, *guests = everyone = [Twins(site, random) for _ in range(people)]
    await host.arrive("Ana", None)
    await host.whole.do("set_rules", rules={"play": "in_turn" if seed % 2 else "together"})
    for number, guest in enumerate(guests):
        await guest.arrive(f"Guest {number}", host.whole.room, watch=number > 2)
    await host.whole.do("start")
    for _ in range(100):
        due = [each for each in everyone if each.whole.updates and each.whole.is_to_move]
        acting = [*due, random.choice([host, *everyone])]
        await asyncio.gather(*(each.act(host) for each in dict.fromkeys(acting)))
    assert sum(each.compare() for each in everyone) > 100


@pytest.mark.parametrize("encoding", PATCHED)
async def test_a_move_within_a_turn_patches_only_the_turn(encoding, site):
    ana, bo = await site.person("Ana"), await site.person("Bo", encoding=encoding)
    await seat(bo, ana)
    assert "patch" not in bo.messages("update")[0]
    assert list((await bo.move())["patch"]) == ["turn"]
    assert (await bo.do("chat", text="Hello"))["patch"] == {}
    await play_out(ana, bo)
    await in_step(ana, bo)
    assert (bo.state, bo.events()) == (ana.state, ana.events())


async def test_a_connection_that_has_not_joined_gets_whole_replies(site):
    bo = await site.person("Bo")
    await seat(bo)
    other = await site.again(bo)
    replies = [await other.do("roll"), await other.do("chat", text="Hi")]
    assert not any("patch" in reply for reply in replies)
    await in_step(bo, other)
    assert other.state == bo.state


async def test_after_an_update_that_was_cut_short_comes_a_whole_reset(site, monkeypatch):
    bo, cy = await site.people("Bo", "Cy")
    await seat(bo, cy)
    with monkeypatch.context() as patch:
        patch.setattr(Audience, "deliver", lambda *_: 1 / 0)
        assert await bo.refusal("roll") == "unavailable"
    await cy.until(lambda: updates_with("reset", cy))
    assert cy.state["turn"]["dice"]
    await bo.until(lambda: updates_with("reset", bo))
    await play_out(bo, cy)
