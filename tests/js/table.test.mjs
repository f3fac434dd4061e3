import assert from "node:assert/strict";
import { test } from "node:test";
import { names, notice, player, relayed } from "./playing.mjs";
import { LOSSES } from "./relay.mjs";

for (const loss of LOSSES) {
  test(`${loss}: each of the host's commands takes effect once`, async () => {
    const { relay, client } = await relayed();
    const [bo, cy, di] = await Promise.all(["Bo", "Cy", "Di"].map((name) => player(name)));
    const room = await client.create({ watch: true });
    const kicked = await bo.join(room.code);
    await cy.join(room.code);
    await di.join(room.code, { watch: true });
    await cy.close();
    await room.until(({ seats }) => seats[1]?.online === false);
    const types = ["kick", "unban", "set_room", "give_seat", "sit_next", "end_match", "make_host"];
    relay.faults = Object.fromEntries(types.map((type) => [type, loss]));

    await room.kick(bo.player.id);
    await assert.rejects(kicked.chat("Hey"), { name: "Kicked" });
    await assert.rejects(bo.join(room.code), { code: "forbidden", cause: "kicked" });
    await room.unban(bo.player.id);
    await room.setRoom({ locked: true });
    await room.giveSeat(0, di.player.id);
    await room.start();
    await room.sitNext();
    assert.equal(room.placeInQueue, 1);
    await room.endMatch();
    await room.makeHost(di.player.id);
    const { locked, stopped, owner } = room.state;
    assert.deepEqual([locked, stopped, owner], [true, true, di.player.id]);
    assert.deepEqual([names(room.state), (await room.members()).banned], [["Di", "Ana"], []]);
    for (const type of types) {
      assert.equal(relay.sent(type).length, loss === "lose command" ? 2 : 1, type);
    }
  });
}

test("a kick while the link is down ends the room, and not the client", async () => {
  const ana = await (await player()).create();
  const { relay, client } = await relayed("Bo");
  const bo = await client.join(ana.code);
  relay.cut();
  await notice(client, "disconnected");
  await ana.kick(client.player.id);
  relay.refusing = false;
  await notice(client, "reconnected");
  assert.deepEqual([bo.gone.name, client.rooms.size, client.connected], ["Kicked", 0, true]);
});
