#!/usr/bin/env node
import "./node-20.ts";
import { version } from "../package.json" with { type: "json" };
import { readArguments } from "./arguments.ts";
import { backup, restore } from "./backup.ts";
import { Failure, reportFailure } from "./failure.ts";
import { remove } from "./remove.ts";
import { serve } from "./serve.ts";

const USAGE = `Usage: gruppetto [--port 8787] [--data DIR]        serve on 127.0.0.1
       gruppetto backup TO [--data DIR]            copy the data, even while the server runs
       gruppetto restore FROM [--data DIR]         put a backup back
       gruppetto remove game GAME [--data DIR]     take an abusive game off a running server
       gruppetto remove player GAME/SEAT [--data DIR]   or the player in that seat, counted from 0
       gruppetto remove club CLUB [--data DIR]     or a club, with all of its games
       gruppetto verify FILE-OR-URL [--hash HASH]  check that a game was fair, once it is over
       gruppetto arena --ruleset ID --races N ENTRANT...   race bots with no server; see arena --help
       gruppetto connect --url URL COMMAND         run a bot against a server; see connect --help
       gruppetto --help | --version

The data is in ./data unless --data says otherwise. Settings come from the environment; see docs/hosting.md.`;

const OPTIONS = {
  port: { type: "string", default: "8787" },
  data: { type: "string", default: "data" },
  hash: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** For `verify`, 1 means foul play. */
const misuse = (cause: string): Failure =>
  new Failure(`${cause}.\n${USAGE}`, process.argv.includes("verify") ? 2 : 1);

/** The commands that read their own flags. Each is loaded only when it is run. */
const WITH_OWN_FLAGS = new Map<string, (args: string[]) => Promise<void>>([
  ["arena", async (args) => (await import("./arena/arena.ts")).arena(args)],
  ["arena-worker", async () => (await import("./arena/worker.ts")).serveRaces()],
  ["connect", async (args) => (await import("./connect/connect.ts")).connect(args)],
]);

async function main(): Promise<void> {
  const args = process.argv.slice(2);
  const own = WITH_OWN_FLAGS.get(args[0] ?? "");
  if (own) return own(args.slice(1));
  const { values, positionals } = readArguments(args, OPTIONS, misuse);
  const [command = "serve", first = "", second = ""] = positionals;
  const takes = (count: number): boolean => positionals.length === count + 1;
  if (values.help || command === "help") console.log(USAGE);
  else if (values.version) console.log(version);
  else if (command === "serve" && positionals.length <= 1) await serve(values.port, values.data);
  else if (command === "backup" && takes(1)) await backup(values.data, first);
  else if (command === "restore" && takes(1)) await restore(first, values.data);
  else if (command === "remove" && takes(2)) await remove(values.data, first, second);
  // The rules are loaded only for this, so that the server starts sooner.
  else if (command === "verify" && takes(1))
    await (await import("./verify.ts")).verifyCommand(first, values.hash);
  else throw misuse(`"${positionals.join(" ")}" is not a whole command`);
}

await reportFailure(main);
