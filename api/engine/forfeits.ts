import { isBotPlayed } from "./clock.ts";
import type { GameFacts } from "./game-facts.ts";

/**
 * Whether the player who began in a seat has given it up: she resigned or deleted her account during the race,
 * or her own missed turns have left it with a bot. Nothing that a substitute does counts against her.
 */
export function isForfeited({ snapshot, members, formerMembers, loans }: GameFacts, seat: number): boolean {
  const state = snapshot.seats[seat];
  const leavers = formerMembers.filter((former) => former.seat === seat);
  const holderId = members.find((member) => member.seat === seat)?.playerId ?? null;
  const [first] = leavers;
  const hasResigned = leavers.some(
    ({ playerId, left }) => playerId === first?.playerId && left === "resigned",
  );
  if (hasResigned) return true;
  if (!state || state.kind === "bot" || loans.some((loan) => loan.seat === seat)) return false;
  const isHers = !first || first.playerId === holderId;
  return isHers && isBotPlayed(state) && state.reassignedBy !== "substitute";
}
