import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell is Chromium without its windows and profiles, and takes less work to run.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const ON_A_MAC = ["Chromium", "Google Chrome"].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));

/** The browser for the end-to-end tests, if there is one. CHROMIUM overrides the search. */
export const chromiumPath = (process.env.CHROMIUM ? [process.env.CHROMIUM] : [...onPath, ...ON_A_MAC]).find(
  existsSync,
);

/** Vitest's global set-up: says what will be skipped, and allows no skipping in CI. */
export function setup() {
  if (chromiumPath) return;
  const advice =
    "Install Chromium (on Debian: apt-get install chromium), or set CHROMIUM to the path of Chromium or Chrome.";
  if (process.env.CI)
    throw new Error(`No browser was found, and CI may not skip the browser tests. ${advice}`);
  return () => console.warn(`\nSkipped the browser tests, because no browser was found. ${advice}`);
}
