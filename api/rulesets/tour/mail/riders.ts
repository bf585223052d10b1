import type { Figure } from "../../../../board/layout.ts";
import { figures, JERSEYS } from "../../../../board/tour/drawing.ts";
import { actionsThat, reportOn } from "../../../../board/tour/review.ts";
import { conditionOf, heartOf, situationOf } from "../../../../board/tour/words.ts";
import type { View } from "../../../../schema/tour/contract.ts";
import { riderOf } from "../../common/riders.ts";
import type { Block } from "../../mail-blocks.ts";
import { describeCard } from "../rules/draft.ts";
import { surnameOf } from "../rules/riders.ts";

const RATINGS = ["sprint", "mountain", "power", "resilience"] as const;
const COLUMNS = ["Heart", "Spr", "Mtn", "Pow", "Res"];

/** A rider's jerseys. If he is the player's own, also what he has done, his order and what he will do next. */
function notesOn(view: View, id: string): string[] {
  const jerseys = JERSEYS.flatMap(([jersey, name]) =>
    view.state.jerseys[jersey] === id ? `${name} jersey.` : [],
  );
  const report = reportOn(view, id);
  const past = [...jerseys, ...(report?.did ?? [])].join(" ");
  const takesOrders = report && actionsThat(view, "effort", id).length > 0;
  const future = takesOrders
    ? [
        `Orders: ${report.order}`,
        ...report.warnings.map((text) => `Warning: ${text}`),
        `Next: ${report.next}`,
      ]
    : [];
  return [past, ...future].filter(Boolean);
}

function ratings(view: View, riders: readonly Figure[]): Block[] {
  if (riders.length === 0) return [];
  const rows = riders.map(({ id, colour, seat }) => {
    const rider = riderOf(view.state, id);
    // A reply names the player's own riders by number.
    const name = `${seat === view.you?.seat ? `${rider.number} ` : ""}${surnameOf(rider)}${rider.star ? " ★" : ""}`;
    const notes = notesOn(view, id);
    const heart = heartOf(rider);
    return {
      badge: { text: rider.bib, colour },
      name,
      detail: `age ${rider.age}, ${situationOf(view.state, rider)}`,
      note: notes.join("\n"),
      cells: [
        { text: heart.mark, signal: heart.colour },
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
