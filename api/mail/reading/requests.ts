import { anyOf, NO, YES } from "./phrases.ts";

// What a reply can ask for besides a move.

/** Something that changes a player's seat, and so is done only once she has confirmed it. */
export type SeatRequest = { kind: "holiday"; days: number | null } | { kind: "back" | "resign" | "rematch" };

export type Request = SeatRequest | { kind: "help" | "status" | "yes" | "no" };

const DAYS: Readonly<Record<string, number>> = { day: 1, week: 7, fortnight: 14 };
const NUMBERS = "one two three four five six seven eight nine ten".split(" ");
const I_WANT =
  "(?:i(?: am| m| will| ll| want to| would like(?: to)?| d like(?: to)?| need)? |can i |let s |lets )?";
const HOLIDAY =
  "(?:(?:take|taking|book|go on|going on|on|have) )?(?:a )?(?:holidays?|vacation|urlaub|vacances)";
const LENGTH = `(?:for |of )?(\\d{1,4}|a|${NUMBERS.join("|")}) ?(?:(d|day|week|fortnight)s?)?`;

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, "u");

const HOLIDAYS = [
  whole(`${I_WANT}${HOLIDAY}(?: ?${LENGTH})?`),
  whole(`${I_WANT}(?:take |book )?${LENGTH}(?: of| s)? ${HOLIDAY}`),
];

const OTHERS: readonly [Exclude<Request["kind"], "holiday">, RegExp][] = [
  ["help", whole("help(?: me)?|")],
  ["status", whole("(?:(?:game|race) )?status(?: update)?")],
  ["back", whole("(?:i am |i m |im )?back(?: now| again| from (?:my )?(?:holidays?|vacation))?")],
  ["resign", whole(`${I_WANT}resign(?: from)?(?: (?:the|this) (?:race|game))?`)],
  ["rematch", whole(`${I_WANT}(?:have )?(?:a )?re ?match`)],
];
const ANSWERS: readonly ["yes" | "no", RegExp][] = [
  ["yes", new RegExp(`^(?:(?:${anyOf(YES)}|👍)[ ,.!]*)+$`, "iu")],
  ["no", new RegExp(`^${anyOf(NO)}[ ,.!]*$`, "iu")],
];

function daysOf(number: string | undefined, unit = "day"): number | null {
  if (number === undefined) return null;
  const count = number === "a" ? 1 : NUMBERS.indexOf(number) + 1 || Number(number);
  return count * (DAYS[unit] ?? 1);
}

/** The request that is all of this text, if any. A question mark alone asks for help. */
export function requestIn(text: string): Request | null {
  const unquoted = text.replace(/["“”„]/g, "").trim();
  const answer = ANSWERS.find(([, pattern]) => pattern.test(unquoted))?.[0];
  if (answer) return { kind: answer };
  const words = unquoted
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
  if (words === "" && !/^\?+$/.test(unquoted)) return null;
  const holiday = HOLIDAYS.map((pattern) => pattern.exec(words)).find(Boolean);
  if (holiday) return { kind: "holiday", days: daysOf(holiday[1], holiday[2]) };
  const kind = OTHERS.find(([, pattern]) => pattern.test(words))?.[0];
  return kind ? { kind } : null;
}
