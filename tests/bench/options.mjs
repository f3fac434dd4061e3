// The command line.

import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

import { Failure } from "./failure.mjs";
import { COMPARISONS } from "./plan.mjs";
import { located } from "./requirements.mjs";

/** @typedef {NonNullable<ReturnType<typeof readOptions>>} Options */

const OWN_SHUTBOX = fileURLToPath(new URL("../../.venv/bin/shutbox", import.meta.url));

export const HELP = `Usage: make bench [NODE=/path/to/node] [ARGS="OPTIONS"]

Plays Shut the Box on shutbox, Colyseus and boardgame.io, and compares what it costs them.
A room has two seats, or 8 for together, each on its own connection. A move is one roll or shut,
and every seat must receive it. shutbox and Colyseus store each move in a Redis that writes nothing
to disk; boardgame.io stores nothing. Every trial gets new processes, on 127.0.0.1. Those that play
flat out, and together's, are all up at once and take turns in slices of 0.3 s.

Needs Linux, Node 22, redis-server and a limit of 20,000 open files. On two cores a full run
takes about 20 minutes, and --only closed about 4. Without options, make bench goes on to
make bench-sizes and make bench-crowds.

Options:
  --only A,B         Run only these comparisons
  --repeats N        Each ratio is the median of this many [9 paced, 5 flat out, otherwise 3]
  --seconds S        How long a trial is measured; twice that for scale [5]
  --warmup S         Seconds of play before that [3]
  --shutbox PROGRAM  The shutbox to measure [.venv/bin/shutbox]
  --json FILE        Also write the results there, with every trial's figures
  --no-peers         Measure shutbox alone, which needs neither Node 22 nor the peers
  --size SHARE       Multiply every number of rooms; targets are judged only at 1 [1]
  --aged-rounds N    Rounds in each past match of an aged room. Measured matches have 20 [2]
  -h, --help

Comparisons:
${Object.entries(COMPARISONS)
  .map(([name, meaning]) => `  ${name.padEnd(10)}${meaning}`)
  .join("\n")}

Exits with 1 if a seat missed a move or was refused one. A missed target is only reported.`;

/**
 * Null if help is wanted.
 * @param {string[]} args
 */
export function readOptions(args) {
  const typed = parse(args);
  if (typed.help) return null;

  const only = typed.only?.split(",") ?? Object.keys(COMPARISONS);
  if (!only.every((name) => Object.hasOwn(COMPARISONS, name))) {
    throw new Failure(`--only takes some of ${Object.keys(COMPARISONS)}.`);
  }
  const shutbox = located(typed.shutbox ?? OWN_SHUTBOX);
  if (!shutbox) throw new Failure(`There is no program ${typed.shutbox ?? OWN_SHUTBOX}.`);
  if (typed.json) checkWritable(typed.json);
  return {
    only,
    shutbox,
    json: typed.json,
    withPeers: !typed["no-peers"],
    repeats: typed.repeats ? Math.round(within("--repeats", typed.repeats, 1, 100)) : null,
    seconds: within("--seconds", typed.seconds ?? 5, 0.1, 600),
    warmup: within("--warmup", typed.warmup ?? 3, 0, 600),
    size: within("--size", typed.size ?? 1, 0.01, 1),
    agedRounds: Math.round(within("--aged-rounds", typed["aged-rounds"] ?? 2, 1, 20)),
  };
}

/** @param {string[]} args */
function parse(args) {
  const text = /** @type {const} */ ({ type: "string" });
  try {
    return parseArgs({
      args,
      options: {
        only: text,
        repeats: text,
        seconds: text,
        warmup: text,
        shutbox: text,
        json: text,
        size: text,
        "aged-rounds": text,
        "no-peers": { type: "boolean" },
        help: { type: "boolean", short: "h" },
      },
    }).values;
  } catch (error) {
    throw new Failure(`${/** @type {Error} */ (error).message}. See --help.`);
  }
}

/**
 * @param {string} flag
 * @param {string | number} typed
 * @param {number} least
 * @param {number} most
 */
function within(flag, typed, least, most) {
  const number = Number(typed);
  if (number >= least && number <= most) return number;
  throw new Failure(`${flag} takes a number from ${least} to ${most}.`);
}

/** @param {string} file */
function checkWritable(file) {
  try {
    accessSync(dirname(file), constants.W_OK);
  } catch {
    throw new Failure(`Cannot write in ${dirname(file)}.`);
  }
}
