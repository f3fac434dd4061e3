// What is done to a server in each workload, and what is read off it.

import { setTimeout as delay } from "node:timers/promises";

import { Meter } from "./meter.mjs";
import { membersOf, residentKib } from "./usage.mjs";

/**
 * @typedef {import("./crowd.mjs").Crowd} Crowd
 * @typedef {import("../trial.mjs").Job} Job
 * @typedef {import("../plan.mjs").Figures} Figures
 */

const MOVES_IN_A_TURN = 10;
const LONGEST_SETTLING_SECONDS = 2;
const IDLE_MS = 1000;
const SLICE_MS = 300;
const RUN_UP_MS = 60;
const SLICE_PERIOD_MS = 250;

/** @type {Record<Job["trials"][0]["workload"], (crowds: Crowd[], job: Job) => Promise<Figures[]>>} */
export const WORKLOADS = {
  closed: (crowds, job) => inSlices(crowds, job, (crowd) => crowd.playFlatOut()),

  async paced([crowd], job) {
    // A paced load alone would take a minute to get a JIT compiler's best code.
    await crowd.growTo(job.sizes.closed);
    crowd.playFlatOut();
    await delay(job.warmup * 1000);
    await crowd.stop();
    await crowd.growTo(job.trials[0].rooms);
    await beginPacing(crowd, job);
    return [await measure(crowd, job, job.seconds)];
  },

  async scale([crowd], job) {
    await crowd.growTo(job.trials[0].rooms);
    // Otherwise rooms that seldom move would all be measured on their first roll.
    crowd.tables.forEach((table, index) => table.play(index % MOVES_IN_A_TURN));
    await crowd.comeToRest();
    await beginPacing(crowd, job);
    // Twice as long, to take in the periodic work that grows with the number of rooms.
    return [await measure(crowd, job, 2 * job.seconds)];
  },

  async memory([crowd], job) {
    const server = membersOf(job.sites[0].serverGroups);
    await crowd.growTo(1);
    const before = residentKib(server);
    await crowd.growTo(job.trials[0].rooms);
    await delay(IDLE_MS);
    const after = residentKib(server);
    const connections = 2 * job.trials[0].rooms;
    return [
      {
        connections,
        kibPerConnection: (after - before) / (connections - 2),
        mibBefore: before / 1024,
        mibAfter: after / 1024,
      },
    ];
  },

  closedOfEight: (crowds, job) => WORKLOADS.closed(crowds, job),

  pacedOfEight: (crowds, job) => inSlices(crowds, job, (crowd) => crowd.playPaced(SLICE_PERIOD_MS)),
};

/**
 * The total rate is the same for any number of rooms.
 * @param {Crowd} crowd
 * @param {Job} job
 */
async function beginPacing(crowd, { trials: [trial], sizes, warmup }) {
  crowd.playPaced((1000 * trial.rooms) / sizes.paced);
  await delay(Math.min(warmup, LONGEST_SETTLING_SECONDS) * 1000);
}

/**
 * @param {Crowd} crowd
 * @param {Job} job
 * @param {number} seconds
 */
async function measure(crowd, job, seconds) {
  const meter = new Meter(crowd, job.sites[0]);
  await meter.during(async () => {
    await delay(seconds * 1000);
    await crowd.firstAnswer(); // a very short trial on a busy machine may have had none
  });
  await crowd.stop();
  return meter.figures();
}

/**
 * The servers take turns in a new order each round, so that the machine's changes of speed fall
 * on all alike.
 * @param {Crowd[]} crowds
 * @param {Job} job
 * @param {(crowd: Crowd) => void} play
 */
async function inSlices(crowds, job, play) {
  for (const [n, crowd] of crowds.entries()) {
    const { rooms, seats = 2 } = job.trials[n];
    await crowd.growTo(rooms);
    // Otherwise all rooms would be measured at the same point of a round.
    crowd.tables.forEach((table, i) =>
      table.play(Math.floor((i * seats * MOVES_IN_A_TURN) / rooms)),
    );
    await crowd.comeToRest();
  }
  for (const crowd of crowds) {
    play(crowd);
    await delay(job.warmup * 1000);
    await crowd.stop();
  }
  const rivals = crowds.map((crowd, n) => ({ crowd, meter: new Meter(crowd, job.sites[n]) }));
  for (let measured = 0; measured < job.seconds * 1000; measured += SLICE_MS) {
    for (const { crowd, meter } of shuffled(rivals)) {
      play(crowd);
      await delay(RUN_UP_MS);
      await meter.during(() => delay(SLICE_MS).then(() => crowd.firstAnswer()));
      await crowd.stop();
    }
  }
  return rivals.map(({ meter }) => meter.figures());
}

/**
 * @template T
 * @param {T[]} items
 */
function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}
