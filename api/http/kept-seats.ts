import type { NewSeat } from "../../schema/api/seat.ts";
import type { Offer } from "../../schema/common/held-seats.ts";
import { isId } from "../platform/credentials.ts";
import { accept, invalid, type Outcome } from "../platform/outcome.ts";
import { callPlayer } from "./call-object.ts";
import type { Env } from "./env.ts";
import { asVisitor } from "./profiles.ts";

/** One answer serves both causes, so that a stranger cannot tell a hidden account from none. */
const NOT_TO_BE_INVITED =
  "No player has that id, or she takes invitations only from those who have shared a race or a club with her.";

/** Finds the players for whom a new game's seats are kept. */
export async function offersFor(
  env: Env,
  hostId: string,
  seats: readonly NewSeat[],
): Promise<Outcome<Offer[]>> {
  if (seats.every(({ player }) => player === undefined)) return accept([]);
  const host = await asVisitor(env, hostId);
  const offers: Offer[] = [];
  for (const [seat, { player: id }] of seats.entries()) {
    if (id === undefined) continue;
    const field = `seats.${seat}.player`;
    if (id === hostId) return invalid(field, 'That is your own id. Your seat has the kind "me".');
    const earlier = offers.find(({ player }) => player.id === id);
    if (earlier) return invalid(field, `A player has one seat, and seat ${earlier.seat} is kept for her.`);
    const player = isId(env, "player", id) && (await callPlayer(env, id, async (one) => one.inviteeOf(host)));
    if (!player) return invalid(field, NOT_TO_BE_INVITED);
    offers.push({ seat, player });
  }
  return accept(offers);
}
