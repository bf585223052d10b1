import { NO_DAILY_SUBSTITUTE } from "../../engine/daily/ride.ts";
import { unlessOwnSeat } from "../../engine/loans.ts";
import { unlessStatus } from "../../engine/lobby.ts";
import { NO_OWN_SUBSTITUTE } from "../../engine/season-table.ts";
import { accept, type Outcome } from "../../platform/outcome.ts";
import { addInvitation } from "./invitations.ts";
import type { Store } from "./store.ts";

/** Stores a link that hands a player's seat over to whoever joins with it. */
export function inviteSubstitute(store: Store, seat: number, invitationHash: string): Outcome<null> {
  const { facts } = store;
  if (facts.season) return NO_OWN_SUBSTITUTE;
  if (facts.daily) return NO_DAILY_SUBSTITUTE;
  const refusal = unlessStatus(facts.snapshot, "racing", "hand your seat over") ?? unlessOwnSeat(facts, seat);
  if (refusal) return refusal;
  store.transaction(() => addInvitation(store.db, invitationHash, seat));
  return accept(null);
}
