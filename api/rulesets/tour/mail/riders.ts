import type { Figure } from "../../../../board/layout.ts";
import { figures, JERSEYS } from "../../../../board/tour/drawing.ts";
import { conditionOf, situationOf } from "../../../../board/tour/words.ts";
import type { View } from "../../../../schema/tour/contract.ts";
import type { Orders } from "../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import { riderOf } from "../../common/riders.ts";
import type { Block } from "../../mail-blocks.ts";
import { describeCard } from "../rules/draft.ts";
import { surnameOf } from "../rules/riders.ts";

const RATINGS = ["sprint", "mountain", "power", "resilience"] as const;
const COLUMNS = ["Heart", "Spr", "Mtn", "Pow", "Res"];
/** Hearts differ in shape as well as in colour. U+FE0E keeps a phone from drawing them all as a red emoji. */
const HEARTS: Readonly<Record<Rider["heart"], string>> = {
  green: "♥\ufe0e",
  yellow: "♥\ufe0e!",
  red: "♥\ufe0e!!",
};

function describe({ state }: View, { inForce, effort, breakAway, aim, target, barges }: Orders): string {
  if (!inForce) return "you move him yourself";
  const aimed = target ? `${aim} ${riderOf(state, target).bib}` : aim;
  return [breakAway ? "break" : effort.replace("-", " "), aimed, `barge ${barges}`].join(", ");
}

/** A rider's jerseys, and his orders if he is the player's own. */
function notesOn(view: View, id: string): string[] {
  const { jerseys, plan } = view.state;
  return [
    ...JERSEYS.flatMap(([jersey, name]) => (jerseys[jersey] === id ? `${name} jersey.` : [])),
    ...(plan?.orders ?? []).flatMap((orders) =>
      orders.rider === id ? `Orders: ${describe(view, orders)}.` : [],
    ),
  ];
}

function ratings(view: View, riders: readonly Figure[]): Block[] {
  if (riders.length === 0) return [];
  const rows = riders.map(({ id, colour, seat }) => {
    const rider = riderOf(view.state, id);
    // A reply names the player's own riders by number.
    const name = `${seat === view.you?.seat ? `${rider.number} ` : ""}${surnameOf(rider)}${rider.star ? " ★" : ""}`;
    const notes = notesOn(view, id);
    return {
      badge: { text: rider.bib, colour },
      name,
      detail: `age ${rider.age}, ${situationOf(view.state, rider)}`,
      note: notes.join(" "),
      cells: [
        { text: HEARTS[rider.heart], signal: rider.heart },
        ...RATINGS.map((rating) => `${rider.ratings[rating]}`),
      ],
      plain: [`${name} (${rider.bib}): ${conditionOf(view.state, rider)} · age ${rider.age}.`, ...notes].join(
        "\n  ",
      ),
    };
  });
  return [
    { table: { caption: "Ratings left", columns: COLUMNS, rows }, plain: rows.map(({ plain }) => plain) },
  ];
}

export function team(view: View): Block[] {
  const own = figures(view).filter(({ seat }) => seat === view.you?.seat);
  const numberOf = ({ id }: Figure): number => riderOf(view.state, id).number;
  return ratings(
    view,
    own.sort((a, b) => numberOf(a) - numberOf(b)),
  );
}

/** The other teams' riders in road order, and during the draft those who are still free. */
export function rivals(view: View): Block[] {
  const { pool, phase } = view.state;
  const others = figures(view).filter(({ seat }) => seat !== view.you?.seat);
  return [
    ...ratings(view, others),
    ...(phase === "draft" ? [{ text: "Still free in the draft:" }, { list: pool.map(describeCard) }] : []),
  ];
}
