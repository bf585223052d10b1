import type { TableReport } from "../../../schema/club-records.ts";
import { LIMITS } from "../../../schema/limits.ts";
import type { GameFacts } from "../../engine/game-facts.ts";
import { summaryOf, versionOf } from "../../engine/summary.ts";

/** What a season's game tells its club. */
export function tableReportOf(game: GameFacts): TableReport {
  const { snapshot, rules } = game;
  const places = snapshot.result && !game.removed ? rules.placings(snapshot.result) : null;
  return {
    version: versionOf(game),
    status: summaryOf(game).status,
    seats: snapshot.seats.map((state, seat) => ({
      riddenBy: state.kind === "bot" || state.missed >= LIMITS.missedTurns ? "bot" : "member",
      reassignable: state.kind !== "bot" && state.missed > 0,
      forfeited: state.kind === "bot" || state.missed >= LIMITS.missedTurns,
      place: places?.[seat] ?? null,
    })),
  };
}

export function changesTableReport(before: GameFacts, after: GameFacts): boolean {
  const contentOf = (game: GameFacts): string => JSON.stringify({ ...tableReportOf(game), version: 0 });
  return after.season !== null && contentOf(before) !== contentOf(after);
}
