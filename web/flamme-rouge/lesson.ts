import { choicesOf } from "../../board/flamme-rouge/choices.ts";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { Choice } from "../../schema/flamme-rouge/decisions.ts";
import type { RiderView } from "../../schema/flamme-rouge/state.ts";
import { counted, listOf } from "../../schema/words.ts";
import type { Example, Idea, Lesson } from "../learn/lesson.ts";

/** Two rounds of flat for slipstream and exhaustion, then a hill, and a run-in that no card covers from its top. */
const SQUARES = "SSSS.............AAAADDD.........FFFFF";
const HIGHEST_CARD = 9;

type Placed = RiderView & { square: number };
type Play = Extract<Choice["data"], { type: "card" }>;

const squaresOf = ({ state }: View, terrain: string): number[] =>
  [...state.course.squares].flatMap((one, square) => (one === terrain ? square : []));

const finishOf = ({ state }: View): number => state.course.squares.indexOf("F");

/** The riders on the road: hers first, and then the furthest ahead. */
function ridersOf({ state, you }: View): Placed[] {
  return state.riders
    .flatMap((rider) => (rider.place ? { ...rider, square: rider.place.square } : []))
    .sort((a, b) => Number(b.seat === you?.seat) - Number(a.seat === you?.seat) || b.square - a.square);
}

const nameOf = ({ you }: View, { seat, name }: RiderView): string =>
  seat === you?.seat ? `Your ${name.split(" ").at(-1)}` : name;

const playsOf = (view: View): Play[] =>
  choicesOf(view).flatMap(({ data }) => (data.type === "card" ? data : []));

const cardsAmong = (plays: readonly Play[]): string =>
  plays.map(({ card }) => `[data-choice="${card}"]`).join();

/** The first rider that `says` has words for. */
function riderExample(view: View, says: (rider: Placed) => string | false | undefined): Example | null {
  const rider = ridersOf(view).find(says);
  return rider ? { text: `${nameOf(view, rider)} ${says(rider)}.`, riders: [rider.id] } : null;
}

function handExample(view: View): Example | null {
  const held = view.state.cards.find(({ hand }) => hand.length > 0);
  const example = riderExample(view, ({ id }) => id === held?.rider && `drew ${listOf(held.hand)}`);
  // An exhaustion card has yet to be explained.
  return example && !held?.hand.includes("e") ? { ...example, controls: "[data-choice]" } : null;
}

function climbExample(view: View): Example | null {
  const steps = squaresOf(view, "A");
  const held = playsOf(view).filter(({ effects }) => effects.includes("ascent"));
  const [play] = held;
  if (play) {
    const from = ridersOf(view).find(({ id }) => id === play.rider)?.square ?? 0;
    const text = `The climb would hold this ${play.value} to ${counted(play.square - from, "square")}.`;
    return { text, steps, controls: cardsAmong(held) };
  }
  const isReached = playsOf(view).some(({ square }) => square >= (steps[0] ?? 0) - 1);
  return isReached ? { steps } : null;
}

function descentExample(view: View): Example | null {
  const steps = squaresOf(view, "D");
  const landing = playsOf(view).filter(({ square }) => steps.includes(square));
  if (landing[0])
    return { text: `This ${landing[0].value} leads to the descent.`, steps, controls: cardsAmong(landing) };
  const example = riderExample(view, ({ square }) => steps.includes(square) && "is on the descent");
  return example && { ...example, steps };
}

function finishExample(view: View): Example | null {
  const finish = finishOf(view);
  const front = Math.max(...ridersOf(view).map(({ square }) => square));
  const example = riderExample(
    view,
    ({ square }) =>
      square === front &&
      finish - square <= HIGHEST_CARD &&
      `needs ${counted(finish - square, "square")} to cross the line`,
  );
  return example && { ...example, steps: [finish] };
}

const IDEAS: readonly Idea<View>[] = [
  {
    id: "goal",
    title: "The goal",
    rule: "Get either of your two riders over the chequered finish line first.",
    example: (view) => ({
      text: `You are the ${view.seats[view.you?.seat ?? 0]?.team} team.`,
      steps: [finishOf(view)],
    }),
  },
  {
    id: "riders",
    title: "Your two riders",
    rule: "Each moves by his own cards. The Rouleur is steady, with 3 to 7. The Sprinteur has 2 to 5, and three 9s. Put them on the grid, the yellow start squares: the front is usually best.",
    example: (view) => ({
      steps: choicesOf(view)
        .flatMap(({ data }) => (data.type === "place" ? data.square : []))
        .slice(0, 1),
    }),
  },
  {
    id: "round",
    title: "A round",
    rule: "Every team secretly picks one card for each rider, and then all ride. Choose who picks first: you see the other's cards only afterwards.",
    example: (view) =>
      view.you?.decision?.kind === "rider"
        ? { riders: choicesOf(view).map(({ data }) => data.rider), controls: "[data-choice]" }
        : null,
  },
  {
    id: "cards",
    title: "Cards",
    rule: "A card moves him that many squares, and is then gone for good. The rest come back later. Tap one to see where it leads, and again to play it.",
    needs: ["riders", "round"],
    example: handExample,
  },
  {
    id: "slipstream",
    title: "Slipstream",
    rule: "After everyone has moved, riders with exactly one empty square ahead slide up into it, free. So aim to stop just behind others.",
    needs: ["cards"],
    example: (view) =>
      riderExample(
        view,
        ({ lastRide, square }) =>
          lastRide !== null &&
          square > lastRide.moved.square &&
          `was pulled from square ${lastRide.moved.square} to ${square}`,
      ),
  },
  {
    id: "exhaustion",
    title: "Exhaustion",
    rule: "Whoever ends a round with an empty square ahead gets an exhaustion card, worth only 2, to draw later. So let others lead.",
    needs: ["cards"],
    example: (view) => riderExample(view, ({ lastRide }) => lastRide?.exhausted && "has nobody just ahead"),
  },
  {
    id: "climb",
    title: "Climbs",
    rule: "A move that touches the red squares goes 5 at most, or else stops just before them. They give no slipstream. Keep higher cards for afterwards.",
    needs: ["slipstream"],
    example: climbExample,
  },
  {
    id: "descent",
    title: "Descents",
    rule: "For a rider who starts on the blue squares, any card counts as at least 5. Play your worst one there.",
    needs: ["climb"],
    example: descentExample,
  },
  {
    id: "full-square",
    title: "Full squares",
    rule: "Riders pass through each other, but a square holds only two. Whoever finds it full stops behind.",
    needs: ["cards"],
    example: (view) =>
      riderExample(view, ({ lastRide }) => lastRide?.effects.includes("blocked") && "was stopped short"),
  },
  {
    id: "finish",
    title: "The finish",
    rule: "The race ends in the round that anyone crosses, and the furthest past the line wins. Now play your highest cards.",
    example: finishExample,
  },
];

export const lesson: Lesson<View> = {
  options: { stages: [{ name: "First race", squares: SQUARES }] },
  ideas: IDEAS,
  ideasAtOnce: 1,
  mayEnd: (view) => finishExample(view) !== null,
};
