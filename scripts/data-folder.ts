import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Failure, messageOf } from "./run.ts";

export interface DataFolder {
  /** Goes into the check characters of every id, so that ids from any other server are refused unopened. */
  idSalt: string;
  release(): void;
}

/** SQLite's lock is the operating system's, so it ends with the process, however that ends. */
function lock(folder: string): DatabaseSync {
  try {
    mkdirSync(folder, { recursive: true });
    const held = new DatabaseSync(join(folder, "server.lock"));
    held.exec("BEGIN EXCLUSIVE");
    return held;
  } catch (error) {
    const cause = messageOf(error).includes("is locked") ? "another server is using it" : messageOf(error);
    throw new Failure(
      `Games cannot be stored in ${folder}, so choose another folder with --data (${cause}).`,
    );
  }
}

function idSaltOf(folder: string): string {
  const file = join(folder, "id-salt");
  if (!existsSync(file)) {
    if (existsSync(join(folder, "player"))) {
      throw new Failure(
        `${file} is missing, and no game in this folder opens without it. Restore it from a backup.`,
      );
    }
    writeFileSync(file, randomBytes(16).toString("hex"), { flush: true });
  }
  return readFileSync(file, "utf8").trim();
}

/** Takes a data folder for this server alone, creating it if need be. */
export function claimDataFolder(folder: string): DataFolder {
  const held = lock(folder);
  return { idSalt: idSaltOf(folder), release: () => held.close() };
}
