// What one crowd's moves cost, added up over the spans in which it is measured.

import { cpuSeconds, machineCpuSeconds, membersOf } from "./usage.mjs";

export class Meter {
  #log;
  #watched;
  #spent = [0, 0, 0, 0, 0];
  /** @type {number[]} */
  #toMover = [];
  /** @type {number[]} */
  #toOther = [];

  /**
   * @param {import("./crowd.mjs").Crowd} crowd
   * @param {import("../trial.mjs").Site} site
   */
  constructor({ log }, { serverGroups, redisGroups }) {
    this.#log = log;
    this.#watched = [membersOf(serverGroups), membersOf(redisGroups), [process.pid]];
  }

  /** @param {() => Promise<void>} span */
  async during(span) {
    const log = this.#log;
    [log.toMover, log.toOther] = [this.#toMover, this.#toOther];
    const started = this.#clocks();
    await span();
    this.#spent = this.#clocks().map((now, i) => this.#spent[i] + now - started[i]);
    [log.toMover, log.toOther] = [[], []];
  }

  /** @returns {import("../plan.mjs").Figures} */
  figures() {
    const [elapsed, machine, server, redis, generator] = this.#spent;
    const [toMover, toOther] = [this.#toMover, this.#toOther].map((ms) =>
      new Float64Array(ms).sort(),
    );
    const moves = toMover.length;
    const percentOfCore = (/** @type {number} */ cpu) => (100 * cpu) / elapsed;
    return {
      moves,
      movesPerSecond: moves / elapsed,
      movesPerCpuSecond: moves / server,
      cpuPerMove: (1e6 * server) / moves,
      redisCpuPerMove: (1e6 * redis) / moves,
      p50: percentile(toMover, 50),
      p99: percentile(toMover, 99),
      otherSeatP50: percentile(toOther, 50),
      otherSeatP99: percentile(toOther, 99),
      serverLoad: percentOfCore(server),
      redisLoad: percentOfCore(redis),
      generatorLoad: percentOfCore(generator),
      otherLoad: percentOfCore(Math.max(0, machine - server - redis - generator)),
    };
  }

  #clocks() {
    return [performance.now() / 1000, machineCpuSeconds(), ...this.#watched.map(cpuSeconds)];
  }
}

/**
 * @param {Float64Array} sorted
 * @param {number} percent
 */
const percentile = (sorted, percent) => sorted[Math.ceil((sorted.length * percent) / 100) - 1];
