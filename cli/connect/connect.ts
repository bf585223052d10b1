import { setTimeout as sleep } from "node:timers/promises";
import type { Account } from "../../schema/api/account.ts";
import type { Player } from "../../schema/api/player.ts";
import { readArguments } from "../arguments.ts";
import { Failure, reportFailure } from "../failure.ts";
import { misuseOf, PROGRAM_FLAGS, PROGRAM_USAGE, programSettingsOf } from "../program/flags.ts";
import { commandLineOf, whyCannotStart } from "../program/shell.ts";
import { onStopRequest } from "../supervise.ts";
import { Backoff } from "./backoff.ts";
import { Driver } from "./driver.ts";
import { tell, warn } from "./log.ts";
import { causeOf, isFinal, Remote, retryAfterMs } from "./remote.ts";
import { Session } from "./session.ts";

const USAGE = `Usage: GRUPPETTO_TOKEN=... gruppetto connect --url URL COMMAND

Runs a bot on a server until it is stopped. It takes the seats that are kept for the token's account, accepts rematches,
and plays all of the account's turns. The command reads views and writes answers as it does in the arena.

  --url URL              the server, such as http://127.0.0.1:8787
${PROGRAM_USAGE}

The token is read from GRUPPETTO_TOKEN, or else from TOKEN. See docs/arena.md.`;

const FLAGS = { url: { type: "string" }, ...PROGRAM_FLAGS } as const;

/** A server that is starting gets about eight seconds, and a wrong address does not pass for one that is. */
const FIRST_CONTACT_TRIES = 6;

function originOf(url: string): string {
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return new URL(url).origin;
  throw new Failure(`--url takes the server's address, such as http://127.0.0.1:8787, not "${url}".`);
}

function tokenFrom(env: NodeJS.ProcessEnv): string {
  const name = ["GRUPPETTO_TOKEN", "TOKEN"].find((variable) => env[variable]?.trim());
  if (!name)
    throw new Failure(
      "Set GRUPPETTO_TOKEN to the token of the bot's account. POST /v1/players makes an account, and gives its token.",
    );
  const token = env[name]?.trim() ?? "";
  if (/^\w+\.\w+$/.test(token)) return token;
  throw new Failure(`${name} does not hold a token, which is letters and digits with a dot in the middle.`);
}

async function identify(remote: Remote): Promise<Player> {
  const notGruppetto = new Failure(`${remote.origin} answers, but not as a Gruppetto server. Check --url.`);
  const waits = new Backoff(250, 4_000);
  for (let tries = 1; ; tries++) {
    try {
      const player = (await remote.get<Account | null>("/me")).body?.player;
      if (!player) throw notGruppetto;
      return player;
    } catch (error) {
      if (error instanceof Failure) throw error;
      if (error instanceof SyntaxError || isFinal(error)) throw notGruppetto;
      const trouble = `Could not reach ${remote.origin}: ${causeOf(error)}`;
      if (tries >= FIRST_CONTACT_TRIES && retryAfterMs(error) === 0)
        throw new Failure(`${trouble} Check --url, and that the server is running.`);
      if (tries === 1) warn(`${trouble} It will be tried again.`);
      await sleep(waits.next());
    }
  }
}

/** `gruppetto connect`. */
export async function connect(args: string[]): Promise<void> {
  const misuse = misuseOf(USAGE);
  const { values, positionals } = readArguments(args, FLAGS, misuse);
  if (values.help) return console.log(USAGE);
  if (values.url === undefined) throw misuse("--url is missing");
  if (positionals.length === 0) throw misuse("The bot's command is missing");
  const remote = new Remote(originOf(values.url), tokenFrom(process.env));
  const command = commandLineOf(positionals);
  const why = whyCannotStart(command);
  if (why) throw new Failure(`The command "${command}" cannot start: ${why}.`);
  const driver = new Driver(remote, command, programSettingsOf(values));

  const play = async (): Promise<void> => {
    const { id, name } = await identify(remote);
    tell(`Connected to ${remote.origin} as ${JSON.stringify(name)}, player ${id}. Waiting for races.`);
    await new Session(remote, driver).run();
  };
  await Promise.race([reportFailure(play), new Promise((resolve) => onStopRequest(resolve))]);
  await driver.stop();
  // Requests that are under way are dropped. A move is whole or not made at all, so the next run carries on.
  process.exit();
}
