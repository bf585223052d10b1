import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import { ambiguous, type Instruction, notAChoice, type Reading, unclear } from "../../../engine/reading.ts";
import { accept } from "../../../platform/outcome.ts";
import type { Rider } from "../rules/state.ts";
import { ROLE_IDS, ROLE_NAMES } from "../rules/teams.ts";
import type { Pair } from "./pairs.ts";
import { BIDDING, instructionsOf, isTraitPick, refuseImpossible } from "./preferences.ts";
import { BID, PASS } from "./vocabulary.ts";

// Reading a bid for the break-away. It is one card of one rider, so whatever looks like a round's two cards is only asked about.

const ONE_CARD = "This turn is a bid for the break-away, which takes one card of one rider.";

const asBid = ({ rider, picks }: Pair): string => [BID, rider ?? [], picks].flat().join(" ");

/** `namesOrder` says that she wrote of who goes first, as in a round, and not of a bid. */
export function readBid(
  team: readonly Rider[],
  read: Reading<Pair[]>,
  namesOrder: boolean,
): Reading<Instruction<Decision>[]> {
  if (!read.ok) return { ...read, ...unclear(ONE_CARD) };
  const holder = team.find(({ hand }) => hand.length > 0);
  const pairs = read.value;
  const pair = pairs.find(({ rider }) => holder && rider === ROLE_IDS[holder.role]) ?? pairs[0];
  if (!pair) return accept([]);
  if (pair.picks.includes(PASS))
    return ambiguous(
      "Every team must bid, but a losing bid costs nothing.",
      asBid({ ...pair, picks: ["low"] }),
    );
  if (pairs.length > 1 || namesOrder) return ambiguous(ONE_CARD, asBid(pair));

  const rider = pair.rider ? team.find(({ role }) => ROLE_IDS[role] === pair.rider) : holder;
  if (!rider) return unclear(`Say which rider bids, r or s, before "${pair.picks.join(" ")}".`);
  if (holder && rider !== holder) return unclear(`Your ${ROLE_NAMES[holder.role]} makes both of your bids.`);
  const traitPick = pair.picks.find(isTraitPick);
  if (traitPick) return notAChoice(traitPick);
  const wish = { rider, picks: pair.picks };
  return refuseImpossible(wish) ?? accept(instructionsOf(wish, BIDDING));
}
