// `make bench`: shutbox against its peers and against itself. See --help.

import { writeFileSync } from "node:fs";
import { constants } from "node:os";

import { Failure } from "./failure.mjs";
import { HELP, readOptions } from "./options.mjs";
import { inOrder, keyOf, planFor, REPEATS } from "./plan.mjs";
import { reportOf } from "./report.mjs";
import { checkMachine, sizesFor } from "./requirements.mjs";
import { summarise } from "./summary.mjs";
import { runTrials } from "./trial.mjs";

/** @param {import("./options.mjs").Options} options */
async function compare(options) {
  const sizes = sizesFor(options.size);
  const plan = planFor(options, sizes);
  checkMachine(plan.trials);

  /** @type {import("./summary.mjs").Repeat[]} */
  const repeats = [];
  // A run that fails or is interrupted still reports the repeats that it finished.
  process.on("exit", () => {
    if (!repeats.length) return;
    const summary = summarise(plan, repeats, options);
    console.log(reportOf(summary));
    if (options.json) writeFileSync(options.json, `${JSON.stringify(summary, null, 2)}\n`);
  });

  const isDue = (/** @type {import("./plan.mjs").Trial} */ { workload }) =>
    repeats.length < (options.repeats ?? REPEATS[workload]);
  while (plan.trials.some(isDue)) {
    const repeat = new Map();
    for (const trials of inOrder(plan.trials.filter(isDue), repeats.length)) {
      const clock = `${Math.round(process.uptime())} s`.padStart(6);
      const keys = trials.map(keyOf);
      console.error(`${clock}  repeat ${repeats.length + 1}, ${keys.join("; ")}`);
      const figures = await runTrials(trials, sizes, options);
      keys.forEach((key, n) => repeat.set(key, figures[n]));
    }
    repeats.push(repeat);
  }
}

// Dying of the signal itself would skip the exit handlers, which end the child processes.
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

try {
  const options = readOptions(process.argv.slice(2));
  if (options) await compare(options);
  else console.log(HELP);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`bench: ${error.message}`);
  process.exitCode = 1;
}
