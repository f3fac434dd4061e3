import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { player } from "./playing.mjs";

test("an idle seat gets a stand-in, and its player takes it back", async () => {
  const bo = await (await player("Bo")).create({ rounds: 3 });
  const ana = await (await player()).join(bo.code);
  assert.equal(ana.secondsUntilIdle(), null);
  await bo.start();
  await ana.until(({ turn }) => turn);
  while (ana.idleSeat === null) await sleep(ana.secondsUntilIdle() * 1000);
  assert.deepEqual([ana.idleSeats, ana.secondsUntilIdle(1)], [[0], null]);
  await ana.standIn(0);
  await bo.until(() => bo.hasStandIn);
  await bo.takeSeatBack();
  assert.ok(!bo.hasStandIn);
});
