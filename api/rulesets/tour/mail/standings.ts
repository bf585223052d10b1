import {
  contendersFor,
  hasJerseys,
  holderOf,
  jerseyPointsOf,
  racesWonBy,
  winningRule,
} from "../../../../board/tour/standings.ts";
import { stageWord, teamsInOrder } from "../../../../board/words.ts";
import type { Seat } from "../../../../schema/api/seat.ts";
import type { View } from "../../../../schema/tour/contract.ts";
import { JERSEY_ORDER, JERSEY_RULES, type Jersey } from "../../../../schema/tour/jerseys.ts";
import { counted } from "../../../../schema/words.ts";
import type { Block } from "../../mail-blocks.ts";
import { surnameOf } from "../rules/riders.ts";

/** Such as "Capitala: 24 + 30, and 20 for jerseys". */
function sumOf({ state, result }: View, { seat, team }: Seat): string {
  const byStage = `${team}: ${state.stagePoints.map((points) => points[seat]).join(" + ")}`;
  if (state.format.season) return `${byStage}, with ${counted(racesWonBy(state, seat), "race")} won`;
  const bonus = jerseyPointsOf(state, seat);
  if (bonus === 0) return byStage;
  return `${byStage}, and ${bonus} ${result ? "for jerseys" : "to come if it keeps its jerseys"}`;
}

function contestFor({ state }: View, jersey: Jersey): string {
  const { name, bonus, wonBy } = JERSEY_RULES[jersey];
  const holder = holderOf(state, jersey);
  const best = contendersFor(state, jersey).map(({ rider, score }) => `${rider.bib} ${score}`);
  const worn = holder ? `${surnameOf(holder)} (${holder.bib})` : "vacant";
  return `${name}, ${bonus} points for ${wonBy}: ${worn}.${best.length > 0 ? ` Best: ${best.join(", ")}.` : ""}`;
}

/** What wins, and where each team's points came from. */
export function standings(view: View): Block[] {
  const blocks: Block[] = view.result ? [] : [{ text: winningRule(view), tone: "small" }];
  if (view.state.stages.length === 1 || !view.state.points.some(Boolean)) return blocks;
  blocks.push(
    { text: `Points by ${stageWord(view).toLowerCase()}:`, tone: "small" },
    { list: teamsInOrder(view).map((seat) => sumOf(view, seat)) },
  );
  if (hasJerseys(view.state))
    blocks.push(
      { text: "Jerseys:", tone: "small" },
      { list: JERSEY_ORDER.map((jersey) => contestFor(view, jersey)) },
    );
  return blocks;
}
