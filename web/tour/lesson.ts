import { spotOf } from "../../board/tour/drawing.ts";
import { slipstreamSource } from "../../board/tour/weather.ts";
import type { View } from "../../schema/tour/contract.ts";
import type { Rider } from "../../schema/tour/rider.ts";
import { counted, listOf } from "../../schema/words.ts";
import type { Example, Idea, Lesson } from "../learn/lesson.ts";

/** A flat start for dice, hearts and slipstream, then one line of each kind. */
const ROWS = "......................S...g.....M....kkkkF";
/** A line is explained once one of her riders is this near: as a plan starts to race for the sprint, and once that is over. */
const NEAR_ROWS = { sprint: 14, summit: 10 };
/** The race stops for every manager when its head is this near to the final kilometre. */
const FINALE_ROWS = 8;

type Placed = Rider & { row: number; space: string };

/** The riders on the road: hers first, and then the furthest ahead. */
function ridersOf({ state, you }: View): Placed[] {
  return state.riders
    .flatMap(({ space, ...rider }) => (space ? { ...rider, space, row: spotOf(space).step } : []))
    .sort((a, b) => Number(b.seat === you?.seat) - Number(a.seat === you?.seat) || b.row - a.row);
}

const ownOf = (view: View): Placed[] => ridersOf(view).filter(({ seat }) => seat === view.you?.seat);

const nameOf = ({ you }: View, { seat, bib }: Rider): string => (seat === you?.seat ? `Your ${bib}` : bib);

/** The first rider that `says` has words for, once the race has reached a round. */
function riderExample(
  view: View,
  fromRound: number,
  says: (rider: Placed) => string | false,
  controls?: string,
): Example | null {
  const rider = view.state.round >= fromRound && ridersOf(view).find(says);
  return rider ? { text: `${nameOf(view, rider)} ${says(rider)}.`, riders: [rider.id], controls } : null;
}

function slipstreamExample(view: View): Example | null {
  const towing = ({ space }: Placed): Placed | undefined => {
    const { step, lane } = slipstreamSource(view.state.weather, spotOf(space));
    return ridersOf(view).find((other) => other.row === step && spotOf(other.space).lane === lane);
  };
  const towed = view.state.round >= 3 && ridersOf(view).find(({ slipstream }) => slipstream);
  const ahead = towed && towing(towed);
  if (!towed || !ahead) return null;
  return { text: `${nameOf(view, towed)} is straight behind ${ahead.bib}.`, riders: [towed.id, ahead.id] };
}

function breakAwayExample(view: View): Example | null {
  const controls = ".break-away button, .power";
  const isOwn = ({ seat }: Placed): boolean => seat === view.you?.seat;
  const hasGone = (rider: Placed): string | false =>
    isOwn(rider) && rider.lastMove?.effort === "break" && `broke away, and rolled ${rider.lastMove.roll}`;
  const couldGo = (rider: Placed): string | false =>
    isOwn(rider) && rider.ratings.power > 0 && `has ${rider.ratings.power} power`;
  return riderExample(view, 2, hasGone, controls) ?? riderExample(view, 3, couldGo, controls);
}

/** Her leading rider's way to a line, once it is within so many rows. */
function lineExample(view: View, marker: string, within: number): Example | null {
  const line = view.state.course.rows.indexOf(marker);
  const [leader] = ownOf(view);
  if (!leader || leader.row >= line || line - leader.row > within) return null;
  return {
    text: `${nameOf(view, leader)} is ${counted(line - leader.row, "row")} from it.`,
    riders: [leader.id],
    steps: [line],
  };
}

const isFinale = (view: View): boolean =>
  view.state.riders.some(
    ({ furthestRow }) => furthestRow >= view.state.course.rows.indexOf("k") - FINALE_ROWS,
  );

const IDEAS: readonly Idea<View>[] = [
  {
    id: "goal",
    title: "The goal",
    rule: "The team with the most points wins. The first riders over a line score. This road has three: see S, M and F just above.",
    example: (view) => ({
      text: `You manage the ringed riders, ${listOf(
        ownOf(view)
          .map(({ bib }) => bib)
          .sort(),
      )}.`,
      riders: ownOf(view).map(({ id }) => id),
    }),
  },
  {
    id: "plans",
    title: "Plans",
    rule: "You do not move your riders. Each follows the plan that you give him, and “Take whatever pays” is a good start. Tap “Ride this round” and watch.",
    example: (view) => ({
      riders: ownOf(view).map(({ id }) => id),
      controls: '[data-choice="keep"], .order',
    }),
  },
  {
    id: "dice",
    title: "Dice",
    rule: "Each round, a rider rolls the white die, 2 to 4, and may ride that many spaces. The road's rows are numbered along its edge.",
    example: (view) =>
      riderExample(
        view,
        2,
        ({ lastMove, row }) =>
          lastMove?.effort === "steady" && `rolled ${lastMove.roll}, and is now on row ${row}`,
      ),
  },
  {
    id: "break-away",
    title: "Breaking away",
    rule: "A rider can spend 1 of his power to break away: he rolls the black die, 5 to 7. His plan picks the moment, or you can, with “Break away now”.",
    needs: ["dice", "plans"],
    example: breakAwayExample,
  },
  {
    id: "hearts",
    title: "Hearts",
    rule: "Each round with nobody just ahead makes a heart worse: green, yellow, red, and then its rider loses 1 resilience. With none left he slows. Following others heals it.",
    example: (view) =>
      riderExample(
        view,
        2,
        ({ heart }) => heart !== "green" && `has a ${heart} heart`,
        ".heart, .resilience",
      ),
  },
  {
    id: "slipstream",
    title: "Slipstream",
    rule: "A rider who ends a round straight behind another may go one space further in the next. A pale band shows it.",
    needs: ["dice"],
    example: slipstreamExample,
  },
  {
    id: "sprint",
    title: "The sprint line, S",
    rule: "The first three over it score 6, 4 and 2. Close to it, a rider can add his sprint number to a roll. To go all out, change his plan to “Hunt sprints”.",
    needs: ["break-away"],
    urgent: true,
    example(view) {
      const example = lineExample(view, "S", NEAR_ROWS.sprint);
      return example && { ...example, controls: ".order, .sprint" };
    },
  },
  {
    id: "summit",
    title: "The summit line, M",
    rule: "It tops the climb, and pays 6, 4 and 2 as well. Uphill, breaking away spends mountain and not power, so give “Hunt summits” to a rider who has plenty.",
    needs: ["sprint"],
    urgent: true,
    example(view) {
      const example = lineExample(view, "M", NEAR_ROWS.summit);
      return example && { ...example, controls: ".order, .mountain" };
    },
  },
  {
    id: "finish",
    title: "The finish line, F",
    rule: "It pays most: 10, 8, 6, 4, 2 and 1. On the blue rows before it, each rider can sprint once. “Ride on” skips ahead to your next big moment.",
    needs: ["sprint"],
    example: (view) =>
      isFinale(view)
        ? {
            ...lineExample(view, "F", Infinity),
            steps: [view.state.course.rows.indexOf("F")],
            controls: '[data-choice="ride"]',
          }
        : null,
  },
];

export const lesson: Lesson<View> = {
  options: { riders: 2, stages: [{ name: "First race", rows: ROWS }] },
  ideas: IDEAS,
  ideasAtOnce: 2,
  mayEnd: isFinale,
};
