import type { View } from "../../../../schema/flamme-rouge/contract.ts";
import type { Effect } from "../../../../schema/flamme-rouge/course.ts";
import type { Decision } from "../../../../schema/flamme-rouge/decisions.ts";
import { TRAITS } from "../../../../schema/flamme-rouge/traits.ts";
import { inRows, offerOf } from "../../common/mail-parts.ts";
import { riderOf } from "../../common/riders.ts";
import type { ButtonRow } from "../../mail-blocks.ts";
import type { Offer } from "../../mail-section.ts";
import { EXHAUSTION, HAND_SIZE } from "../rules/cards.ts";
import { isPastLine, roadOf } from "../rules/road.ts";
import { ROLE_NAMES } from "../rules/teams.ts";

type Choices<Kind> = Extract<Decision, { kind: Kind }>["choices"];

export const EXHAUSTION_COLOUR = "#6b4a3a";
/** As many of the grid's squares as fit across a phone. */
const SQUARES_OFFERED = 6;

const EFFECTS: Readonly<Record<Effect, string>> = {
  descent: "descent",
  supply: "supply zone",
  "getting-up": "getting up",
  "road-shut": "road shut",
  ascent: "climb",
  "road-end": "road's end",
  blocked: "blocked",
};

const roleOf = ({ state }: View, rider: string): string => ROLE_NAMES[riderOf(state, rider).role];

/** Whether this is the first round of the game, in which players are first asked who draws. */
export const isFirstRound = ({ state }: View): boolean => state.stage === 1 && state.round === 1;

/** A hand is shown whole, though like cards are one choice. */
function handRows({ state, seats, you }: View, choices: Choices<"card">): ButtonRow<Offer>[] {
  const cards = state.cards
    .flatMap(({ hand }) => hand)
    .flatMap((card): Offer[] => {
      const choice = choices.find(({ id }) => id === card);
      if (choice?.data.type !== "card") return [];
      const { value, square, effects } = choice.data;
      const why = isPastLine(roadOf(state.course), square)
        ? ["finish"]
        : effects.map((effect) => EFFECTS[effect]);
      return [
        {
          ...offerOf(choice),
          title: `${value}`,
          notes: [`to ${square}`, ...(card === EXHAUSTION ? ["exhaustion"] : why.slice(0, 1))],
          card: card === EXHAUSTION ? EXHAUSTION_COLOUR : seats[you?.seat ?? -1]?.colour,
        },
      ];
    });
  const traits = choices.filter(({ data }) => data.type !== "card").map(offerOf);
  return [{ buttons: cards, columns: HAND_SIZE }, ...inRows(traits, 1)];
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
      return handRows(view, decision.choices);
    case "rider":
      return riderRows(view, decision.choices);
    case "place":
      return gridRows(view, decision.choices);
    case "trait":
      return traitRows(view, decision.choices);
    case "bidder":
    case "bid":
    case "boost":
      return inRows(decision.choices.map(offerOf), 2);
  }
}
