import assert from "node:assert/strict";
import { test } from "node:test";
import { WebSocket } from "ws";
import { player, playOut, relayed } from "./playing.mjs";

for (const play of ["in_turn", "together"]) {
  test(`patches come by default, and callers get whole states: ${play}`, async () => {
    const frames = [];
    class Noting extends WebSocket {
      constructor(...given) {
        super(...given).on("message", (frame) => frames.push(JSON.parse(frame)));
      }
    }
    const patched = await (await player("Ana", { WebSocket: Noting })).create({ rounds: 3, play });
    const whole = await (await relayed("Bo")).client.join(patched.code);
    const [ours, theirs] = [patched, whole].map((room) => {
      const updates = new Map();
      room.onUpdate((update) => updates.set(update.seq, update));
      return updates;
    });
    await patched.start();
    await Promise.all([playOut(patched, 1), playOut(whole, 1)]);

    const shared = [...ours.keys()].filter((seq) => theirs.has(seq));
    const seen = ({ state, patch }) => [patch, { ...state, turn: state.turns ?? state.turn }];
    for (const seq of shared) assert.deepEqual(seen(ours.get(seq)), seen(theirs.get(seq)));
    assert.ok(shared.length > 10 && frames.filter(({ patch }) => patch).length >= shared.length);
  });
}

test("a patch to no state costs a link and nothing else", async () => {
  const { relay, client } = await relayed();
  const room = await client.create();
  await room.start();
  relay.inject('{"type": "update", "room": "OTHER2", "seq": 1, "events": [], "patch": {}}');
  await playOut(room);
  assert.equal(relay.links, 2);
});
