// node main.mjs JOB
//
// The load generator. Each trial gets a new one, so that none inherits another's heap or sockets.
// Its last line is each trial's figures as JSON, or the reason for failing.

import { writeSync } from "node:fs";

import { Crowd } from "./crowd.mjs";
import { WORKLOADS } from "./workloads.mjs";

/**
 * @param {string} lastLine
 * @param {number} status
 */
function end(lastLine, status) {
  writeSync(process.stdout.fd, `${lastLine}\n`);
  process.exit(status);
}

/** @type {import("../trial.mjs").Job} */
const job = JSON.parse(process.argv[2]);
const crowds = [];
for (const [n, { server, seats = 2, play, history, patches }] of job.trials.entries()) {
  const { openRoom } = await import(`../drivers/${server}.mjs`);
  const order = { ports: job.sites[n].ports, seats, play, history, patches };
  crowds.push(new Crowd(openRoom, order, (reason) => end(reason, 1)));
}
end(JSON.stringify(await WORKLOADS[job.trials[0].workload](crowds, job)), 0);
