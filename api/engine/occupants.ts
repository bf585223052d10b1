import type { Occupant } from "../../schema/api/seat.ts";
import { botName } from "../../schema/words.ts";
import { must } from "../platform/outcome.ts";
import { namedAt } from "./former-members.ts";
import type { GameFacts } from "./game-facts.ts";
import { botOfferAt } from "./program-seats.ts";

/** Bots of one level are numbered in the order in which they sat down, so that a later one changes no number. */
function nameOfBot({ snapshot, formerMembers }: GameFacts, seat: number, level: string): string {
  const arrival = (at: number): number => formerMembers.findLastIndex((former) => former.seat === at);
  const alike = snapshot.seats
    .flatMap((other, at) => (other.kind === "bot" && other.level === level ? at : []))
    .sort((a, b) => arrival(a) - arrival(b));
  return alike.length > 1 ? `${botName(level)} ${alike.indexOf(seat) + 1}` : botName(level);
}

export function occupants(game: GameFacts): Occupant[] {
  return game.snapshot.seats.map(({ kind, level, taken }, seat) => {
    const { team, colour } = must(game.rules.info.teams[seat], "a team for each seat");
    const player = game.members.find((member) => member.seat === seat)?.playerId ?? null;
    const keptFor = game.offers.find((offer) => offer.seat === seat)?.player ?? null;
    const botOffer = botOfferAt(game, seat);
    const rest = { level, player, keptFor, ...(botOffer && { botOffer }), team, colour };
    if (kind === "bot" || !taken) return { seat, kind, name: level && nameOfBot(game, seat, level), ...rest };
    return { seat, kind: "player", ...namedAt(game, seat), ...rest };
  });
}
