import { tmpdir } from "node:os";
import { spawnQuickServer } from "./npm-start.ts";

/** Vitest's global set-up: starts the server that `commonServer` gives. */
export async function setup(project) {
  const { url, close } = await spawnQuickServer(tmpdir());
  project.provide("commonServer", url);
  return close;
}
