import { notesOnCard } from "../../../../board/flamme-rouge/choices.ts";
import type { View } from "../../../../schema/flamme-rouge/contract.ts";
import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import { TRAITS } from "../../../../schema/flamme-rouge/traits.ts";
import { inRows, offerOf } from "../../common/mail-parts.ts";
import { riderOf } from "../../common/riders.ts";
import type { ButtonRow } from "../../mail-blocks.ts";
import type { Offer } from "../../mail-section.ts";
import { EXHAUSTION } from "../rules/cards.ts";
import { ROLE_NAMES } from "../rules/teams.ts";

type Choices<Kind> = Extract<Decision, { kind: Kind }>["choices"];

export const EXHAUSTION_COLOUR = "#6b4a3a";
/** As many of the grid's squares as fit across a phone. */
const SQUARES_OFFERED = 6;
/** A rider's last few cards are drawn no wider than those of a hand in a headwind. */
const FEWEST_COLUMNS = 3;

const roleOf = ({ state }: View, rider: string): string => ROLE_NAMES[riderOf(state, rider).role];

/** Whether this is the first round of the game, in which players are first asked who draws. */
export const isFirstRound = ({ state }: View): boolean => state.stage === 1 && state.round === 1;

/** A hand is shown whole, though like cards are one choice. */
function handRows(view: View, choices: Choices<"card" | "bid">[number][]): ButtonRow<Offer>[] {
  const { state, seats, you } = view;
  const cards = state.cards
    .flatMap(({ hand }) => hand)
    .flatMap((card): Offer[] => {
      const choice = choices.find(({ id }) => id === card);
      if (!choice || !("card" in choice.data)) return [];
      return [
        {
          ...offerOf(choice),
          title: `${choice.data.value}`,
          notes: notesOnCard(view, choice.data),
          card: card === EXHAUSTION ? EXHAUSTION_COLOUR : seats[you?.seat ?? -1]?.colour,
        },
      ];
    });
  const traits = choices.filter(({ data }) => !("card" in data)).map(offerOf);
  return [{ buttons: cards, columns: FEWEST_COLUMNS }, ...inRows(traits, 1)];
}

function bidderRows(view: View, choices: Choices<"bidder">): ButtonRow<Offer>[] {
  const buttons = choices.map((choice) => ({
    ...offerOf(choice),
    title: `${roleOf(view, choice.data.rider)} bids`,
    notes: [`from square ${riderOf(view.state, choice.data.rider).place?.square}`],
    main: true,
  }));
  return [{ buttons }];
}

/** Naming a rider for good saves a mail in every round, so at first that is the main choice. */
function riderRows(view: View, choices: Choices<"rider">): ButtonRow<Offer>[] {
  const isFirst = isFirstRound(view);
  const once = choices.map((choice) => ({
    ...offerOf(choice),
    title: roleOf(view, choice.data.rider),
    notes: ["this round only"],
    main: !isFirst,
  }));
  const always = (view.you?.actions ?? []).flatMap(({ id, data: { sets, rider } }): Offer[] => {
    if (sets !== "first" || !rider) return [];
    const title = `${roleOf(view, rider)} first,`;
    const label = `${title} from now on`;
    const typed = id.replace("-", " ");
    return [{ kind: "action", id, typed, label, title, notes: ["from now on"], main: isFirst }];
  });
  const caption = `${isFirst ? "Choose" : "Or choose"} once, and each mail comes with his hand.`;
  const rows = [{ caption, buttons: always }, { buttons: once }];
  return isFirst ? rows : rows.reverse();
}

function gridRows(view: View, choices: Choices<"place">): ButtonRow<Offer>[] {
  return Array.from(
    Map.groupBy(choices, ({ data }) => data.rider),
    ([rider, places]) => ({
      caption: `${roleOf(view, rider)} on square`,
      buttons: places.slice(0, SQUARES_OFFERED).map((choice, index) => ({
        ...offerOf(choice),
        title: `${choice.data.square}`,
        notes: index === 0 ? ["front"] : [],
      })),
    }),
  );
}

function traitRows(view: View, choices: Choices<"trait">): ButtonRow<Offer>[] {
  return Array.from(
    Map.groupBy(choices, ({ data }) => data.trait),
    ([trait, riders]) => ({
      caption: `${TRAITS[trait].name}. ${TRAITS[trait].effect}`,
      buttons: riders.map((choice) => ({
        ...offerOf(choice),
        title: roleOf(view, choice.data.rider),
        notes: [`as ${TRAITS[trait].name}`],
      })),
    }),
  );
}

export function offers(view: View): ButtonRow<Offer>[] {
  const decision = view.you?.decision;
  switch (decision?.kind) {
    case undefined:
      return [];
    case "card":
    case "bid":
      return handRows(view, decision.choices);
    case "rider":
      return riderRows(view, decision.choices);
    case "place":
      return gridRows(view, decision.choices);
    case "trait":
      return traitRows(view, decision.choices);
    case "bidder":
      return bidderRows(view, decision.choices);
    case "boost":
      return inRows(decision.choices.map(offerOf), 2);
  }
}
