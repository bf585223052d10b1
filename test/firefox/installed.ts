import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const ON_A_MAC = "/Applications/Firefox.app/Contents/MacOS/firefox";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["firefox-esr", "firefox"].map((name) => join(folder, name)));

/** FIREFOX overrides the search. */
export const firefoxPath = (process.env.FIREFOX ? [process.env.FIREFOX] : [...onPath, ON_A_MAC]).find(
  existsSync,
);

/** Vitest's global set-up. */
export function setup() {
  if (!firefoxPath)
    throw new Error(
      "Firefox was not found. Install it (on Debian: apt-get install firefox-esr), or set FIREFOX to its path.",
    );
}
