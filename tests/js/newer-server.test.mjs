import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, eventsOf, move, playOut, relayed } from "./playing.mjs";

test("unknown fields, events and messages are carried or skipped", async () => {
  const { relay, client } = await relayed();
  relay.rewrite = (message) => {
    relay.inject('{"type": "weather", "room": 7}');
    message.events?.push({ type: "confetti" });
    if (message.state) message.state.mood = "sunny";
    return { ...message, extra: true };
  };
  const room = await client.create();
  const seen = eventsOf(room);
  await room.start();
  await playOut(room);
  assert.ok((await room.checkDice()).ownNonce);
  assert.deepEqual([room.state.mood, seen.at(-1).type, relay.links], ["sunny", "confetti", 1]);
});

test("an unknown error code is a refusal, in reply to hello too", async () => {
  const { relay, client } = await relayed();
  const room = await client.create();
  relay.faults = { chat: { code: "too_rude" }, hello: { code: "invite_only" } };
  await assert.rejects(room.chat("Hi"), { name: "Refused", code: "too_rude", message: "Not now." });
  await assert.rejects(connect(relay.url, { name: "Bo" }), { code: "invite_only" });

  relay.faults = { stats: "lose reply", hello: { code: "banned" } };
  await assert.rejects(client.stats(), { code: "banned" });
  assert.deepEqual([client.status, room.gone.code], ["closed", "banned"]);
});

test("a reply of an unknown type ends the call", async () => {
  const { relay, client } = await relayed();
  relay.rewrite = ({ re }) => ({ type: "later", re });
  await assert.rejects(client.stats(), { name: "OutcomeUnknown", message: /with later/ });
});

for (const garble of [() => "<html>", () => "null", (update) => ({ ...update, state: 7 })]) {
  test(`a broken frame costs a link and no event: ${garble}`, async () => {
    const { relay, client } = await relayed();
    const room = await client.create();
    const seen = eventsOf(room);
    await room.start();
    relay.rewrite = (message) => ((relay.rewrite = (next) => next), garble(message));
    await move(room);
    assert.deepEqual([seen.map(({ type }) => type), relay.links], [["match_started", "rolled"], 2]);
  });
}

test("a welcome that cannot be read is named", async () => {
  const { relay } = await relayed();
  relay.rewrite = (welcome) => ({ ...welcome, server: undefined });
  const failed = connect(relay.url, { name: "Bo" });
  await assert.rejects(failed, { name: "Unreachable", message: /cannot read/ });
});

test("frames that stay broken close the client", async () => {
  const { relay, client } = await relayed();
  relay.rewrite = () => "<html>";
  await assert.rejects(client.stats(), { name: "Closed", message: /cannot read/ });
  assert.equal(relay.links, 3);
});
