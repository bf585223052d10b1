import { counted, listOf } from "../words.ts";
import type { Revealed, StateView } from "./state.ts";
import { TRAITS } from "./traits.ts";

const EXHAUSTION_VALUE = 2;

/** The card that a rider played, and what his trait made of it, such as "7 + 1 as The Badger". */
export function playedCard({ riders }: StateView, { rider, card, value }: Revealed): string {
  if (card === "a") return `an Attack (${value})`;
  const printed = card === "e" ? EXHAUSTION_VALUE : Number(card);
  const name = card === "e" ? `exhaustion (${printed})` : card;
  const trait = riders.find(({ id }) => id === rider)?.trait;
  return trait && value > printed ? `${name} + ${value - printed} as ${TRAITS[trait].name}` : name;
}

/** This round's cards, while a rider is asked whether to add 1. */
export function revealedCards(state: StateView): string {
  const nameOf = (rider: string): string | undefined => state.riders.find(({ id }) => id === rider)?.name;
  return state.revealed.map((one) => `${nameOf(one.rider)} ${playedCard(state, one)}`).join(", ");
}

/** The handicaps that teams have, such as "1 exhaustion card for each Red rider". Empty if there are none. */
export function handicapsOf(handicap: readonly number[], teams: readonly { team: string }[]): string {
  return listOf(
    handicap.flatMap((cards, seat) =>
      cards > 0 ? `${counted(cards, "exhaustion card")} for each ${teams[seat]?.team} rider` : [],
    ),
  );
}
