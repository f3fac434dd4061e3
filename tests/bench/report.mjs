// A summary as Markdown tables that also read well in a terminal.

import { keyOf } from "./plan.mjs";

/** @typedef {import("./summary.mjs").Summary} Summary */

/** @type {Record<string, string>} */
const HEADINGS = {
  movesPerCpuSecond: "moves/CPU-s",
  cpuPerMove: "CPU µs/move",
  redisCpuPerMove: "Redis µs/move",
  movesPerSecond: "moves/s",
  p50: "p50 ms",
  p99: "p99 ms",
  otherSeatP50: "other seat p50 ms",
  otherSeatP99: "other seat p99 ms",
  serverLoad: "server %",
  redisLoad: "Redis %",
  generatorLoad: "generator %",
  otherLoad: "others %",
  connections: "connections",
  kibPerConnection: "KiB/connection",
  mibBefore: "MiB with one room",
  mibAfter: "MiB with all",
};

// In percent of one core.
const BUSY_GENERATOR = 90;
const NOISY_NEIGHBOURS = 20;

/** @param {number} value */
function figureText(value) {
  if (!Number.isFinite(value)) return "-"; // a trial too short for the CPU clock to tick
  const digits = value >= 100 ? 0 : value >= 10 ? 1 : 2;
  return value.toLocaleString("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** @param {string[][]} rows The first is the heading. */
function table(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const [heading, ...body] = rows.map((row) => row.map((cell, i) => cell.padEnd(widths[i])));
  const rule = widths.map((width) => "-".repeat(width));
  return [heading, rule, ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** @param {Summary} summary */
function ratioTable({ ratios }) {
  const rows = ratios.map(({ comparison, figure, ours, base, atLeast, atMost, ...result }) => [
    comparison,
    HEADINGS[figure].replace(/ ms$/, ""),
    `${ours} ÷ ${base}`,
    `${result.values.length}`,
    figureText(result.median),
    `${figureText(result.min)} to ${figureText(result.max)}`,
    atLeast ? `≥ ${atLeast}` : atMost ? `≤ ${atMost}` : "",
    result.met === null ? "" : result.met ? "yes" : "NO",
  ]);
  return table([
    ["comparison", "figure", "ratio", "repeats", "median", "range", "target", "met"],
    ...rows,
  ]);
}

/** @param {Summary["trials"]} trials All of one workload. */
function workloadSection(trials) {
  const rooms = trials[0].rooms.toLocaleString("en");
  const fewest = Math.min(...trials.map((trial) => trial.rooms)).toLocaleString("en");
  const title = {
    closed: `Closed loop, ${rooms} rooms, in slices`,
    paced: `Paced, ${rooms} rooms at a move a second each`,
    scale: `Scale, at the same total of ${fewest} moves a second`,
    closedOfEight: `Closed loop, ${rooms} rooms of ${trials[0].seats} seats, in slices`,
    pacedOfEight: `Paced, ${rooms} rooms of ${trials[0].seats} seats, in slices`,
    memory: "Memory, with every seat taken and nobody moving",
  }[trials[0].workload];
  const figures = Object.keys(HEADINGS).filter((figure) => figure in trials[0].medians);
  const rows = trials.map(({ name, medians }) => [
    name,
    ...figures.map((figure) => figureText(medians[figure])),
  ]);
  return `${title} (medians):\n\n${table([["server", ...figures.map((f) => HEADINGS[f])], ...rows])}`;
}

/** @param {Summary} summary */
function warnings({ trials }) {
  return trials.flatMap((trial) => {
    const count = (/** @type {string} */ figure, /** @type {number} */ most) =>
      trial.samples.filter((figures) => figures[figure] > most).length;
    const doubts = {
      "other processes were busy": count("otherLoad", NOISY_NEIGHBOURS),
      "the generator was at its limit": count("generatorLoad", BUSY_GENERATOR),
    };
    return Object.entries(doubts)
      .filter(([, repeats]) => repeats)
      .map(
        ([doubt, n]) => `Warning (${keyOf(trial)}): ${doubt} in ${n} of ${trial.samples.length}.`,
      );
  });
}

/** @param {Summary} summary */
export function reportOf(summary) {
  const { machine, options, ratios, trials } = summary;
  const workloads = [...new Set(trials.map(({ workload }) => workload))];
  return [
    `${machine.cpu}, ${machine.cores} cores, ${machine.memoryGib} GiB, Node ${machine.node}. ` +
      `Each trial is measured for ${options.seconds} s after ${options.warmup} s of warm-up.`,
    ratios.length ? ratioTable(summary) : "",
    ...workloads.map((each) => workloadSection(trials.filter(({ workload }) => workload === each))),
    "CPU is user and system time of all the server's nodes, without Redis; % is of one core.\n" +
      "Latency runs from sending a move to the mover's copy, or to each other seat's.",
    warnings(summary).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}
