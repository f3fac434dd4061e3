// What the machine must have, checked before anything starts.

import { accessSync, constants, existsSync, readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";

import { Failure } from "./failure.mjs";
import { FULL_SIZES, inOrder } from "./plan.mjs";

const NODE_FOR_PEERS = 22;
// A node seats nobody on its last 256.
const FILES_BESIDES_SEATS = 300;
// A limit of 20,000 files just fails to hold 10,000 rooms. The report shows the true number.
const LEAST_SHARE_OF_ROOMS = 0.98;

/** @param {string} program A path, or a name to look for in PATH. */
export function located(program) {
  const folders = program.includes("/") ? ["."] : (process.env.PATH ?? "").split(delimiter);
  return folders
    .map((folder) => resolve(folder, program))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

export function redisProgram() {
  const path = located("redis-server") ?? located("valkey-server");
  if (!path) throw new Failure("Redis is missing: put redis-server or valkey-server in PATH.");
  return path;
}

function openFilesLimit() {
  if (process.platform !== "linux") throw new Failure("It needs Linux, to read CPU time in /proc.");
  // Node has raised its own limit as far as it may, and its children inherit that.
  const limit = readFileSync("/proc/self/limits", "utf8").match(/^Max open files\s+(\d+)/m);
  return limit ? Number(limit[1]) : Infinity;
}

/**
 * @param {number} size The share of the full numbers of rooms.
 * @returns {import("./plan.mjs").Sizes}
 */
export function sizesFor(size) {
  const { closed, paced, memory, large } = FULL_SIZES;
  const scaled = (/** @type {number} */ rooms) => Math.round(rooms * size);
  const fitting = Math.floor((openFilesLimit() - FILES_BESIDES_SEATS) / 2);
  const nearlyFits = fitting < scaled(large) && fitting >= scaled(large) * LEAST_SHARE_OF_ROOMS;
  return {
    closed: scaled(closed),
    paced: scaled(paced),
    memory: scaled(memory),
    large: nearlyFits ? fitting : scaled(large),
  };
}

/** @param {import("./plan.mjs").Trial[]} trials */
export function checkMachine(trials) {
  if (trials.some(({ server }) => server !== "shutbox")) {
    if (parseInt(process.versions.node) < NODE_FOR_PEERS) {
      throw new Failure(
        `Colyseus needs Node ${NODE_FOR_PEERS} or later, and this is ${process.version}. ` +
          "Use make bench NODE=/path/to/node, or measure shutbox alone with --no-peers.",
      );
    }
    if (!existsSync(new URL("node_modules/@colyseus/core", import.meta.url))) {
      throw new Failure("The peers are not installed. `make bench` installs them.");
    }
  }
  redisProgram();
  const seatsAtOnce = inOrder(trials, 0).map((sharing) =>
    sharing.reduce((sum, { rooms, seats = 2 }) => sum + rooms * seats, 0),
  );
  const seats = Math.max(...seatsAtOnce);
  const [needed, limit] = [seats + FILES_BESIDES_SEATS, openFilesLimit()];
  if (needed > limit) {
    throw new Failure(
      `${seats} seats need ${needed} open files, and the limit is ${limit}. ` +
        `Raise it (ulimit -n ${needed}), or ask for less with --only or --size.`,
    );
  }
}
