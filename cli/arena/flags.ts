import { randomBytes } from "node:crypto";
import { accessSync, constants, mkdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { planGame } from "../../api/engine/lobby.ts";
import { isRulesetId, rulesetOf } from "../../api/rulesets/registry.ts";
import { CONTRACTS, NewGame, type RulesetInfo } from "../../schema/rulesets.ts";
import { readArguments } from "../arguments.ts";
import { Failure, messageOf } from "../failure.ts";
import { misuseOf, PROGRAM_FLAGS, PROGRAM_USAGE, programSettingsOf } from "../program/flags.ts";
import { whyCannotStart } from "../program/shell.ts";
import { type Contest, drawOf, type Entrant, seatsFor } from "./contest.ts";

const RULESETS = Object.keys(CONTRACTS);

export const USAGE = `Usage: gruppetto arena --ruleset ID --races N [--seed S] [--json] ENTRANT...

Races bots on this machine, with no server. Each entrant takes one seat, and is a built-in level or a command in quotes.
A command reads its view as a line of JSON, and answers with a line: any action ids, then a choice id.

  --ruleset ID           ${RULESETS.join(" or ")}
  --races N              the number of races in all (100)
  --seed S               any text; the same seed gives the same deals (random)
  --options JSON|FILE    the game's options, as for POST /v1/games
  --json                 print the results as JSON
  --save DIR             keep each race as an export that verify accepts
  --cores N              the number of races at a time (one for each core)
${PROGRAM_USAGE}

${RULESETS.map((id) => `Levels of ${id}: ${rulesetOf(id).rules.info.levels.join(", ")}`).join("\n")}

Example: gruppetto arena --ruleset ${RULESETS[0]} --races 200 "python3 bot.py" novice
See docs/arena.md.`;

const FLAGS = {
  ruleset: { type: "string" },
  races: { type: "string", default: "100" },
  seed: { type: "string" },
  options: { type: "string" },
  json: { type: "boolean", default: false },
  save: { type: "string" },
  cores: { type: "string" },
  ...PROGRAM_FLAGS,
} as const;

const MOST_RACES = 1_000_000;
const MOST_CORES = 256;

function count(flag: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new Failure(`--${flag} takes a whole number from 1 to ${most}, not "${text}".`);
}

function entrantsOf(names: string[], { name: game, levels, seats }: RulesetInfo): Entrant[] {
  if (names.length < seats.min || names.length > seats.max) {
    const advice =
      names.length < seats.min
        ? `Add a built-in bot: ${levels.join(", ")}.`
        : "A command with arguments goes in quotes.";
    throw new Failure(`${game} takes ${seats.min} to ${seats.max} entrants, not ${names.length}. ${advice}`);
  }
  return names.map((name, index) => {
    const level = levels.find((known) => known === name) ?? null;
    const why = level ? null : whyCannotStart(name);
    if (why)
      throw new Failure(
        `The entrant "${name}" cannot start: ${why}.\nAn entrant is a built-in bot (${levels.join(", ")}) or a whole command in quotes, such as "python3 bot.py".`,
      );
    const copy = names.slice(0, index + 1).filter((other) => other === name).length;
    const isRepeated = names.indexOf(name) !== names.lastIndexOf(name);
    return { name, label: isRepeated ? `${name} #${copy}` : name, level };
  });
}

function readOptions(given: string): unknown {
  const isJson = /^\s*[{[]/.test(given);
  try {
    return JSON.parse((isJson ? given : readFileSync(given, "utf8")).trim());
  } catch (error) {
    throw new Failure(`--options takes a JSON object, or a file that holds one: ${messageOf(error)}`);
  }
}

/** Checks the options and the field as the API would. */
function gameOf(info: RulesetInfo, options: unknown, entrants: Entrant[]): NewGame {
  const game = NewGame.safeParse({ ruleset: info.id, seats: seatsFor(entrants), options, clock: null });
  if (!game.success) {
    const causes = game.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
    const names = Object.keys(Object(info.options.properties));
    throw new Failure([...causes, `The options of ${info.name} are: ${names.join(", ")}.`].join("\n"));
  }
  const plan = planGame(rulesetOf(info.id).rules, game.data, drawOf({ entrants, seed: "" }, 1).seed);
  if (plan.ok) return game.data;
  throw new Failure(plan.detail.replace(/^seats\.(\d+)\.level/, (_, seat) => `Entrant ${Number(seat) + 1}`));
}

function prepareFolder(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch (error) {
    throw new Failure(`--save takes a folder that can be written to: ${messageOf(error)}`);
  }
}

/** Gives null if help was asked for. */
export function readFlags(args: string[]): { contest: Contest; cores: number; json: boolean } | null {
  const misuse = misuseOf(USAGE);
  const { values, positionals } = readArguments(args, FLAGS, misuse);
  if (values.help) return null;
  if (values.ruleset === undefined) throw misuse("--ruleset is missing");
  if (!isRulesetId(values.ruleset))
    throw new Failure(`There is no ruleset "${values.ruleset}". Choose from: ${RULESETS.join(", ")}.`);
  const { info } = rulesetOf(values.ruleset).rules;
  const races = count("races", values.races, MOST_RACES);
  const cores =
    values.cores === undefined ? availableParallelism() : count("cores", values.cores, MOST_CORES);
  const entrants = entrantsOf(positionals, info);
  const contest = {
    game: gameOf(info, values.options === undefined ? {} : readOptions(values.options), entrants),
    entrants,
    races,
    seed: values.seed ?? randomBytes(4).toString("hex"),
    programs: programSettingsOf(values),
    save: values.save === undefined ? null : prepareFolder(values.save),
  };
  return { contest, cores: Math.min(cores, races), json: values.json };
}
