// CPU time and memory, from Linux's /proc.

import { readdirSync, readFileSync } from "node:fs";

const TICKS_PER_SECOND = 100;

/** @param {number} pid */
function groupOf(pid) {
  const line = readFileSync(`/proc/${pid}/stat`, "utf8");
  // The fields follow the name, which may itself hold spaces.
  return Number(line.slice(line.lastIndexOf(")") + 2).split(" ")[2]);
}

/**
 * Every process in these groups, so that a server behind a wrapper script is measured too.
 * @param {number[]} groups
 */
export function membersOf(groups) {
  return readdirSync("/proc")
    .map(Number)
    .filter((pid) => {
      try {
        return pid > 0 && groups.includes(groupOf(pid));
      } catch {
        return false; // it has just ended
      }
    });
}

/**
 * By the scheduler's own count, since a slice is too short for ticks.
 * @param {number[]} pids
 */
export function cpuSeconds(pids) {
  return pids
    .flatMap((pid) => readdirSync(`/proc/${pid}/task`).map((id) => `/proc/${pid}/task/${id}`))
    .reduce((sum, thread) => sum + parseInt(readFileSync(`${thread}/schedstat`, "utf8")) / 1e9, 0);
}

/** Of all processes, with the time that a hypervisor gave to other guests. */
export function machineCpuSeconds() {
  const columns = readFileSync("/proc/stat", "utf8").split("\n")[0].split(/ +/).map(Number);
  const busyColumns = [1, 2, 3, 6, 7, 8]; // all but idle, iowait and the guests counted in user
  return busyColumns.reduce((ticks, column) => ticks + columns[column], 0) / TICKS_PER_SECOND;
}

/** @param {number[]} pids */
export function residentKib(pids) {
  return pids
    .map((pid) => readFileSync(`/proc/${pid}/status`, "utf8").match(/^VmRSS:\s*(\d+)/m))
    .reduce((kib, found) => kib + Number(found?.[1]), 0);
}
