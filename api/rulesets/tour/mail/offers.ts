import { reviewChoices, reviewFace } from "../../../../board/tour/review.ts";
import type { View } from "../../../../schema/tour/contract.ts";
import type { Decision } from "../../../../schema/tour/decisions.ts";
import { inRows, offerOf } from "../../common/mail-parts.ts";
import { riderOf } from "../../common/riders.ts";
import type { ButtonRow } from "../../mail-blocks.ts";
import type { Offer } from "../../mail-section.ts";
import { surnameOf } from "../rules/riders.ts";

type Choices<Kind> = Extract<Decision, { kind: Kind }>["choices"];

const PICKS_OFFERED = 8;
const SPACES_OFFERED = 6;
const SCORING_SPACES_OFFERED = 2;

function pickOffer(choice: Choices<"pick">[number]): Offer {
  const { card } = choice.data;
  const { sprint, mountain, power, resilience } = card.printed;
  return {
    ...offerOf(choice),
    title: `${surnameOf(card)}${card.star ? " ★" : ""}, ${card.age}`,
    notes: [`sprint ${sprint}, mountain ${mountain}`, `power ${power}, resilience ${resilience}`],
  };
}

function restOffer({ state }: View, choice: Choices<"rest">[number]): Offer {
  const rider = riderOf(state, choice.data.rider);
  const { sprint, mountain, power, resilience } = rider.ratings;
  const { recovers } = choice.data;
  return {
    ...offerOf(choice),
    title: `Rest ${surnameOf(rider)}`,
    notes: [
      `sprint ${sprint}, mountain ${mountain}`,
      `power ${power}, resilience ${resilience}`,
      recovers > 0 ? `tired: gets ${recovers} back` : "fresh",
    ],
  };
}

function reviewOffers(view: View, choices: Choices<"review">): Offer[] {
  const [main] = reviewChoices(view);
  return choices
    .toSorted((a, b) => Number(b.id === main) - Number(a.id === main))
    .map((choice) => {
      const { title, note } = reviewFace(view, choice.data.rideOn);
      return { ...offerOf(choice), title, notes: [note], main: choice.id === main };
    });
}

/** Of the many spaces, the first few, with room kept for some that score or finish. */
function spaceOffers(choices: Choices<"move">): Offer[] {
  const scoring = choices.filter(({ data }) => data.points > 0 || data.finishes);
  const offered = [...new Set([...scoring.slice(0, SCORING_SPACES_OFFERED), ...choices])].slice(
    0,
    SPACES_OFFERED,
  );
  return choices
    .filter((choice) => offered.includes(choice))
    .map((choice) => {
      const { steps, space, barges, crashChance } = choice.data;
      const offer = offerOf(choice);
      const [brings = ""] = offer.notes.join().split(", barges");
      const risk = barges > 0 ? [`${Math.round(100 * crashChance)}% to crash`] : [];
      return { ...offer, title: steps === 0 ? `Stay ${space}` : space, notes: [brings, ...risk] };
    });
}

/** Each rider's best place in a slipstream, and his best out of one. */
function gridOffers({ state }: View, choices: Choices<"place">): Offer[] {
  const alike = Map.groupBy(choices, ({ data }) => `${data.rider} ${data.slipstream}`);
  return Array.from(alike.values())
    .flatMap((places) => places.slice(0, 1))
    .map((choice) => ({
      ...offerOf(choice),
      title: surnameOf(riderOf(state, choice.data.rider)),
      notes: [`${choice.data.space}${choice.data.slipstream ? ", slipstream" : ""}`],
    }));
}

export function offers(view: View): ButtonRow<Offer>[] {
  const decision = view.you?.decision;
  switch (decision?.kind) {
    case undefined:
      return [];
    case "pick":
      return inRows(decision.choices.slice(0, PICKS_OFFERED).map(pickOffer), 2);
    case "place":
      return inRows(gridOffers(view, decision.choices), 2);
    case "review":
      return inRows(reviewOffers(view, decision.choices), 2);
    case "rest":
      return inRows(
        decision.choices.map((choice) => restOffer(view, choice)),
        2,
      );
    case "effort":
      return inRows(decision.choices.map(offerOf), 3);
    case "move":
      return inRows(spaceOffers(decision.choices), 3);
  }
}
