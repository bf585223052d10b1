import type { Rider } from "../../../../schema/tour/rider.ts";
import { ambiguous, type Reading, unclear } from "../../../engine/reading.ts";
import { accept } from "../../../platform/outcome.ts";
import type { Clause } from "./clauses.ts";
import { isGroup } from "./vocabulary.ts";

// Giving each rider the orders that a reply has for him, whether it names him or the whole team.

export interface Order {
  rider: Rider;
  /** A standard word, such as `break` or `follow-b1`. */
  word: string;
}

export const answersTo = ({ id, number, bib }: Rider, name: string): boolean =>
  [id, `${number}`, bib.toLowerCase()].includes(name);

/** Two orders of one kind contradict each other. */
function kindOf(word: string): string {
  if (/^(?:break|sprint|steady)/.test(word)) return "effort";
  if (/^(?:shelter|far|sit|follow|lead)/.test(word)) return "aim";
  return /^(?:manual|orders)$/.test(word) ? "control" : (word.split("-")[0] ?? word);
}

const isPartOfPlan = (word: string): boolean => /^(?:plan|attack)-/.test(word);
const endsPlan = (word: string): boolean => word !== "break" && ["effort", "aim"].includes(kindOf(word));

export const textOf = (orders: readonly Order[]): string =>
  orders.map(({ rider, word }) => `${rider.number} ${word}`).join(", ");

interface GivenOrder extends Order {
  clause: Clause;
}

/** An order for the whole team gives way to a later one for a rider, and one round's break can follow a standing effort. */
function contradicts(earlier: GivenOrder, later: GivenOrder): boolean {
  if (earlier.rider !== later.rider || earlier.word === later.word) return false;
  if (earlier.clause.subjects.includes("all") && !later.clause.subjects.some(isGroup)) return false;
  if (earlier.clause === later.clause && later.word === "break") return false;
  const words = [earlier.word, later.word];
  if (words.some(isPartOfPlan) && words.some(endsPlan)) return true;
  return kindOf(earlier.word) === kindOf(later.word);
}

/** `racing` are those of the team who still take orders. */
export function ordersOf(
  clauses: readonly Clause[],
  team: readonly Rider[],
  racing: readonly Rider[],
): Reading<Order[]> {
  const named = (names: readonly string[]): Rider[] =>
    names.flatMap((name) => team.filter((rider) => answersTo(rider, name)));
  const everyNamed = named(clauses.flatMap(({ subjects }) => subjects));
  if (everyNamed.length === 0 && clauses.some(({ subjects }) => subjects.includes("others")))
    return unclear("Name the riders that you mean by their numbers.");
  // In "All, 1 break" she is greeting the table.
  if (clauses.some(({ subjects }) => subjects.includes("all") && subjects.length > 1))
    return unclear("It is unclear whether that order is for all your riders.");
  if (racing.length !== 2 && clauses.some(({ subjects }) => subjects.includes("both")))
    return unclear("Name the two riders that you mean by their numbers.");

  const ridersOf = ({ subjects }: Clause, word: string): Rider[] => {
    if (!subjects.some(isGroup)) return named(subjects);
    // Nobody follows, leads out or works for himself.
    const target = /^(?:follow|lead|plan-help)-(.+)/.exec(word)?.[1] ?? "";
    const isLeftOut = (rider: Rider): boolean =>
      answersTo(rider, target) ||
      (subjects.includes("others") && everyNamed.includes(rider) && !named(subjects).includes(rider));
    return racing.filter((rider) => !isLeftOut(rider));
  };
  const orders = clauses.flatMap((clause) =>
    clause.words
      .filter((word) => word !== "same" && word !== "keep")
      .flatMap((word) => ridersOf(clause, word).map((rider): GivenOrder => ({ rider, word, clause }))),
  );
  const standing = orders.filter(
    (order, at) => !orders.slice(at + 1).some((later) => contradicts(order, later)),
  );
  const overruled = orders.find((order) => !standing.includes(order));
  return overruled
    ? ambiguous(
        `Rider ${overruled.rider.number} has two orders that contradict each other.`,
        textOf(standing),
      )
    : accept(orders);
}
