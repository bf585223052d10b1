import { counted } from "../../../../schema/words.ts";
import { WINNERS_EXHAUSTION } from "../rules/break-away.ts";
import {
  type Comparison,
  mateOf,
  type Outlook,
  odds,
  perhaps,
  roleOf,
  squares,
  tenths,
  visibly,
} from "./factor.ts";

// The reasons for the choices before the first round. `other` is the best of the other choices.

export function traitReason({ own, other, rider }: Comparison, isBest: boolean): string {
  if (own.traitGain < 0.05) return "gains nothing that could be measured on this stage";
  const only = !isBest && own.traitGain < other.traitGain - 0.1 ? "only " : "";
  const worth = `gains your team ${only}about ${own.traitGain.toFixed(1)} squares by the finish`;
  if (own.traitUsed > 0)
    return `${worth}; your ${roleOf(rider)} ${perhaps(own.traitUsed, "uses it", "use it")}`;
  if (own.choice.type !== "trait" || own.choice.trait !== "monsieur-chrono") return worth;
  return `${worth}; your ${roleOf(rider)} takes about ${counted(Math.round(own.exhaustion), "exhaustion card")}`;
}

export const finishOrderOf = ({ own, rider }: Comparison): string =>
  own.leadsTeam >= 0.5
    ? perhaps(
        own.leadsTeam,
        `finishes ahead of your ${mateOf(rider)}`,
        `finish ahead of your ${mateOf(rider)}`,
      )
    : perhaps(
        1 - own.leadsTeam,
        `finishes behind your ${mateOf(rider)}`,
        `finish behind your ${mateOf(rider)}`,
      );

export const gridSquareOf = ({ choice }: Outlook): number => (choice.type === "place" ? choice.square : 0);

/** `front` is the foremost square that has room. */
export function placeReason(both: Comparison, isBest: boolean, front: number): string {
  const { own, other, rider } = both;
  const lost = front - gridSquareOf(own);
  const start = `your ${roleOf(rider)} ${lost === 0 ? "starts as far forward as he can" : `gives away ${squares(lost)}`}`;
  const shelter = own.choice.rider === other.choice.rider ? visibly(other.exposed, own.exposed) : 0;
  if (isBest && shelter > 0)
    return `${start}, ${lost > 0 ? "but" : "and"} ${perhaps(own.sheltered, "is sheltered", "be sheltered")} in the first round`;
  if (!isBest && shelter < 0)
    return `${start}, ${lost > 0 ? "and" : "but"} ${perhaps(own.exposed, "takes exhaustion", "take exhaustion")} in the first round`;
  if (lost === 0) return `${start}, and ${finishOrderOf(both)}`;
  return isBest ? `${start}, but does no worse for it by the finish` : `${start} at the start`;
}

const priceOf = ({ paid, inBreakAway }: Outlook): number => paid / inBreakAway;

export function bidReason({ own, other }: Comparison, isBest: boolean): string {
  const wins = perhaps(own.inBreakAway, "wins the break-away", "win the break-away");
  const misses = perhaps(1 - own.inBreakAway, "misses the break-away", "miss the break-away");
  if (tenths(own.inBreakAway) === 0)
    return isBest || tenths(other.inBreakAway) === 0
      ? `${perhaps(1 - own.inBreakAway, "stays in the pack", "stay in the pack")}, and gets his bids back`
      : misses;
  const price = `about ${Math.round(priceOf(own))} points of cards`;
  if (isBest)
    return own.inBreakAway < 0.5 && own.inBreakAway < other.inBreakAway
      ? `${perhaps(1 - own.inBreakAway, "stays in the pack", "stay in the pack")}, and then gets his bids back`
      : `${wins}, for ${price}`;
  if (visibly(own.inBreakAway, other.inBreakAway) < 0)
    return `wins the break-away less often (${odds(own.inBreakAway)}), for ${price}`;
  return `${wins}, but that costs ${price} and ${WINNERS_EXHAUSTION} exhaustion cards`;
}
