import type { TableReport } from "../../../schema/club-records.ts";
import { isWithBot } from "../../engine/clock.ts";
import { isForfeited } from "../../engine/forfeits.ts";
import { type GameFacts, loanOf } from "../../engine/game-facts.ts";
import { summaryOf, versionOf } from "../../engine/summary.ts";

/** What a season's game tells its club. */
export function tableReportOf(game: GameFacts): TableReport {
  const { snapshot, rules } = game;
  const places = snapshot.result && !game.removed ? rules.placings(snapshot.result) : null;
  return {
    version: versionOf(game),
    status: summaryOf(game).status,
    seats: snapshot.seats.map((state, seat) => {
      const isLent = loanOf(game, seat) !== undefined;
      return {
        riddenBy: isWithBot(state) ? "bot" : isLent ? "substitute" : "member",
        substituteId: game.members.find((member) => isLent && member.seat === seat)?.playerId,
        offeredToId: game.offers.find((offer) => offer.seat === seat)?.player.id,
        reassignable: state.kind !== "bot" && (state.missed > 0 || isLent),
        forfeited: isForfeited(game, seat),
        place: places?.[seat] ?? null,
      };
    }),
  };
}

export function changesTableReport(before: GameFacts, after: GameFacts): boolean {
  const contentOf = (game: GameFacts): string => JSON.stringify({ ...tableReportOf(game), version: 0 });
  return contentOf(before) !== contentOf(after);
}
