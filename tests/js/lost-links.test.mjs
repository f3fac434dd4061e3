import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";
import { backoff } from "../../clients/js/shutbox_js/sdk/backoff.js";
import { Client, closedAfterTheTest, eventsOf, names, notice } from "./playing.mjs";
import { PATIENCE, player, playOut, relayed } from "./playing.mjs";
import { LOSSES } from "./relay.mjs";

for (const loss of LOSSES) {
  test(`${loss}: a start and each move are made exactly once`, async () => {
    const { relay, client } = await relayed();
    const room = await client.create();
    const seen = eventsOf(room);
    relay.faults = { start: loss, roll: loss, shut: loss, undo: loss };
    await room.start();
    await room.roll();
    await room.shut(room.myTurn.options[0]);
    await room.undo();
    const types = seen.map(({ type }) => type);
    assert.deepEqual(types, ["match_started", "rolled", "shut", "undone"]);
    assert.equal(relay.sent("start").length, loss === "lose command" ? 2 : 1);
    await playOut(room);
    assert.deepEqual(seen, (await room.replay()).events);
  });

  test(`${loss}: what could happen twice is not sent again`, async () => {
    const { relay, client } = await relayed();
    const room = await client.create();
    relay.faults = { add_bot: loss, chat: loss, create: loss, leave: loss };
    await assert.rejects(room.addBot("sharp"), { name: "OutcomeUnknown" });
    assert.equal(room.state.seats.length, loss === "lose command" ? 1 : 2);
    await assert.rejects(room.chat("Hi"), { name: "OutcomeUnknown" });
    await room.leave();
    assert.ok(room.gone);
    await assert.rejects(client.create(), { name: "OutcomeUnknown" });
    const counts = ["add_bot", "chat", "create"].map((type) => relay.sent(type).length);
    assert.deepEqual(counts, [1, 1, 2]);
  });
}

test("it resumes from its last update, and commands wait for that", async () => {
  const { relay, client } = await relayed("Bo");
  const ana = await (await player()).create();
  const bo = await client.join(ana.code);
  await bo.until(({ seats }) => seats.every((seat) => seat.has_nonce));
  let last;
  bo.onUpdate((update) => (last = update));
  const { seq, mark } = last;
  const seen = eventsOf(bo);
  relay.cut();
  await notice(client, "disconnected");
  assert.deepEqual([client.status, bo.connected], ["reconnecting", false]);
  await ana.chat("One");
  await ana.removeSeat(1);
  const said = bo.chat("Two");
  relay.refusing = false;
  await said;
  const told = seen.map(({ type, text }) => text ?? type);
  assert.deepEqual(told, ["One", "seat_left", "Two"]);
  const rejoin = relay.sent("join").at(-1);
  assert.deepEqual([rejoin.since, rejoin.mark, names(bo.state)], [seq, mark, ["Ana"]]);
});

test("the heartbeat finds a link that died without a close", async () => {
  const { relay, client: ana } = await relayed();
  const started = await ana.create();
  await started.start();
  // A slow answer may cost this one a link too, so it sends only what can be sent again.
  const options = { name: "Ana", token: ana.token, patience: PATIENCE, heartbeat: 0.25 };
  const client = closedAfterTheTest(new Client(relay.url, options));
  const lost = notice(client, "disconnected");
  const room = await client.join(started.code);
  relay.mute();
  await room.roll();
  assert.equal((await lost).reason, "The server stopped answering.");
  assert.ok(room.myTurn.dice);
});

test("patience ends a wait, and says whether the command was sent", async () => {
  const { relay, client } = await relayed("Ana", { patience: 0.2 });
  relay.mute();
  await assert.rejects(client.stats(), { name: "OutcomeUnknown" });
  relay.cut();
  await notice(client, "disconnected");
  await assert.rejects(client.stats(), { name: "Unreachable" });
});

test("rate_limited is waited out, unless that takes longer than the patience", async () => {
  const { relay, client } = await relayed();
  relay.faults.create = { code: "rate_limited", retry_after: 0.01 };
  const room = await client.create();
  relay.faults.chat = { code: "rate_limited", retry_after: 3600 };
  await assert.rejects(room.chat("Hi"), { code: "rate_limited", retryAfter: 3600 });
});

test("a client made with new outlasts a server that is not there yet", async () => {
  const { relay } = await relayed();
  relay.cut();
  relay.faults.hello = { code: "unavailable" };
  const client = closedAfterTheTest(new Client(relay.url, { name: "Bo" }));
  client.subscribe(() => (relay.refusing = false));
  assert.deepEqual(names((await client.create()).state), ["Bo"]);
});

test("waits double up to five seconds, each with its own jitter", () => {
  const waits = Array.from({ length: 12 }, backoff());
  const ceilings = waits.map((_, n) => Math.min(5000, 100 * 2 ** n));
  assert.ok(waits.every((wait, n) => wait >= ceilings[n] / 2 && wait <= ceilings[n]));
  assert.equal(new Set(waits).size, waits.length);
});

test("after close() nothing keeps Node alive, even on a dead link with calls waiting", async () => {
  const { relay } = await relayed();
  // The relay goes deaf at the chat line, so the close is never answered.
  relay.rewrite = (message) => (message.events?.length && relay.mute(), message);
  const sdk = new URL("../../clients/js/shutbox_js/sdk/index.js", import.meta.url);
  const program = `
    const { connect } = await import("${sdk}");
    const client = await connect("${relay.url}", { name: "Bo", patience: 3600, heartbeat: 3600 });
    const room = await client.create();
    await room.chat("Bye");
    const waiting = Promise.allSettled([client.stats(), room.until(() => false), room.chat("?")]);
    await client.close();
    console.log((await waiting).map(({ reason }) => reason.name).join());`;
  const run = promisify(execFile)(process.execPath, ["--input-type=module", "-e", program], {
    timeout: PATIENCE * 1000,
  });
  assert.equal((await run).stdout, "Closed,Closed,OutcomeUnknown\n");
});
