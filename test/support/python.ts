import { spawnSync } from "node:child_process";

export const hasPython = spawnSync("python3", ["--version"]).status === 0;

/** Vitest's global set-up: says what will be skipped, and allows no skipping in CI. */
export function setup() {
  if (hasPython) return;
  const advice = "Install it (on Debian: apt-get install python3).";
  if (process.env.CI) throw new Error(`python3 was not found, and CI may not skip its tests. ${advice}`);
  return () =>
    console.warn(`\nSkipped the tests of the Python bots, because python3 was not found. ${advice}`);
}
