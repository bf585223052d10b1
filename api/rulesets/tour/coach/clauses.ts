import { counted } from "../../../../schema/words.ts";
import { teamOf } from "../../common/riders.ts";
import { nameOfLine } from "../rules/plans/lines.ts";
import { surnameOf } from "../rules/riders.ts";
import { lineAt } from "../rules/scoring.ts";
import type { Measures } from "./measures.ts";
import type { Option } from "./option.ts";

export interface Clause {
  words: string;
  worth: number;
  isOfThisRound?: boolean;
}

export function clauseFor(
  { tactics: { start } }: Option,
  seat: number,
  name: string,
  { mean, more }: { mean: number; more: number; isExact: boolean },
): Clause | null {
  const [kind, number] = name.split(" ");
  const rider = teamOf(start, seat).find((each) => each.number === Number(number));
  const who = rider ? surnameOf(rider) : "";
  const size = Math.round(Math.abs(more));
  const line = lineAt(start, Number(number));
  if (kind === "line" && line && size > 0)
    return {
      worth: more,
      words: `takes about ${counted(size, more > 0 ? "more point" : "fewer point")} at ${nameOfLine({ kind: line, row: Number(number) })}`,
    };
  if (kind === "row" && size > 0)
    return {
      worth: more / 2,
      isOfThisRound: true,
      words: `${who} ${more > 0 ? "gains" : "loses"} ${counted(size, "row")}`,
    };
  if (kind === "cracks")
    return { worth: -4 * more, words: `${who} cracks ${Math.round(10 * mean)} times in 10` };
  return null;
}

export const summaryOf = (_option: Option, _seat: number, means: Measures): string =>
  `your team ends on about ${counted(Math.round(means.points ?? 0), "point")}`;
