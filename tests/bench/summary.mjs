// From the figures of every repeat to medians and verdicts.

import { cpus, totalmem } from "node:os";

import { keyOf } from "./plan.mjs";

/**
 * @typedef {Map<string, import("./plan.mjs").Figures>} Repeat By the key of each trial.
 * @typedef {ReturnType<typeof summarise>} Summary
 */

/** @param {number[]} values */
function spreadOf(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  return { median, min: sorted[0], max: sorted[sorted.length - 1] };
}

/**
 * @param {ReturnType<typeof import("./plan.mjs").planFor>} plan
 * @param {Repeat[]} repeats
 * @param {import("./options.mjs").Options} options
 */
export function summarise(plan, repeats, options) {
  const samplesOf = (/** @type {import("./plan.mjs").Trial} */ trial) =>
    repeats.map((repeat) => repeat.get(keyOf(trial))).filter((figures) => figures !== undefined);

  // A machine's speed drifts, so only figures from the same repeat are divided.
  const ratios = plan.ratios.map(({ ours, base, ...ratio }) => {
    const { figure, atLeast = -Infinity, atMost = Infinity } = ratio;
    const bases = samplesOf(base);
    const values = samplesOf(ours).map((figures, n) => figures[figure] / bases[n][figure]);
    const spread = spreadOf(values);
    const isJudged = options.size === 1 && (ratio.atLeast ?? ratio.atMost) !== undefined;
    const met = isJudged ? spread.median >= atLeast && spread.median <= atMost : null;
    return { ...ratio, ours: ours.name, base: base.name, ...spread, met, values };
  });

  const trials = plan.trials.map((trial) => {
    const samples = samplesOf(trial);
    const medianOf = (/** @type {string} */ figure) =>
      spreadOf(samples.map((figures) => figures[figure])).median;
    const medians = Object.fromEntries(Object.keys(samples[0]).map((f) => [f, medianOf(f)]));
    return { ...trial, medians, samples };
  });

  const machine = {
    cpu: cpus()[0]?.model,
    cores: cpus().length,
    memoryGib: Math.round(totalmem() / 2 ** 30),
    node: process.version,
  };
  return { machine, options, ratios, trials };
}
