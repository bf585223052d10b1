import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, statSync } from "node:fs";

const WINDOWS = process.platform === "win32";

/** Runs a command line in a process group of its own, so that all that it starts can be ended together. */
export const startCommand = (command: string): ChildProcessWithoutNullStreams =>
  spawn(command, { shell: true, detached: !WINDOWS, windowsHide: true });

export function killGroup(pid: number): void {
  try {
    if (WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    else process.kill(-pid, "SIGKILL");
  } catch {
    // The group has ended already.
  }
}

function quoteWord(word: string): string {
  if (/^[\w./:=@+-]+$/.test(word)) return word;
  return WINDOWS ? `"${word.replaceAll('"', '\\"')}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** One argument is a whole command line. Several are its words, which a shell has split already. */
export const commandLineOf = (words: readonly string[]): string =>
  words.length === 1 ? words.join("") : words.map(quoteWord).join(" ");

/** A command's first word, if the shell would take it as it is written. */
const PLAIN_FIRST_WORD = /^\s*(?:'([^']+)'|"([^"$`\\]+)"|([\p{L}\p{N}_./+@-]+))(?:\s|$)/u;

function whyNotExecutable(path: string): string | null {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return `there is no file "${path}"`;
  try {
    accessSync(path, constants.X_OK);
    return null;
  } catch {
    return `"${path}" is not executable, so name its interpreter or use chmod +x`;
  }
}

/** Why a command cannot start, as far as that can be told without starting it; otherwise null. */
export function whyCannotStart(command: string): string | null {
  if (!command.trim()) return "it is empty";
  const name = PLAIN_FIRST_WORD.exec(command)?.slice(1).find(Boolean);
  if (!name || WINDOWS) return null;
  if (name.includes("/")) return whyNotExecutable(name);
  const { status } = spawnSync("/bin/sh", ["-c", 'command -v -- "$1"', "sh", name]);
  if (status === 0) return null;
  const advice = existsSync(name)
    ? `. To run the file of that name, put its interpreter or ./ before it`
    : "";
  return `there is no program "${name}" on the PATH${advice}`;
}
