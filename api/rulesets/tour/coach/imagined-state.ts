import type { Choice } from "../../../../schema/tour/decisions.ts";
import type { Event } from "../../../../schema/tour/events.ts";
import type { StateView } from "../../../../schema/tour/state.ts";
import { QuickChance } from "../../../engine/bots/quick-chance.ts";
import { guessCourse } from "../../common/course-names.ts";
import { COURSES } from "../rules/course.ts";
import { evolve } from "../rules/evolve.ts";
import { defaultOrders } from "../rules/orders.ts";
import { tour } from "../rules/ruleset.ts";
import { initial, type State } from "../rules/state.ts";

/** A state that fits a view, with every manager's secrets as they are by default. */
export function imagineState({ pool, plan, picture, ...open }: StateView): State {
  const { format, points } = open;
  const courses = open.stages.map(({ name }, index) =>
    index === Math.max(0, open.stage - 1) ? open.course : guessCourse(name, open.course, COURSES),
  );
  // Weighing every rider on 21 courses at every pick would be slow, so a draft looks at each course once.
  const stages = open.phase === "draft" ? [...new Set(courses)] : courses;
  const blank = initial({ stages, format }, points.length);
  return {
    ...blank,
    ...open,
    stages,
    placing: open.order.toSorted((a, b) => (points[a] ?? 0) - (points[b] ?? 0)),
    managers: blank.managers.map((manager, seat) => ({
      ...manager,
      orders: open.riders.flatMap((rider) => (rider.seat === seat ? defaultOrders(rider.id, true) : [])),
    })),
  };
}

/** With no weather and no evening of teams, nothing before the start draws on it. */
const unusedChance = new QuickChance();

function nextEvents(state: State): Event[] {
  const automatic = tour.advance(state, unusedChance);
  if (automatic.length > 0) return automatic;
  return state.order.flatMap((seat) => {
    const first = tour.ask(state, seat)?.choices[0];
    return first ? tour.decide(state, seat, first, unusedChance) : [];
  });
}

/** The race on the start line, if a pick, rest or place is chosen and everyone then takes the first choice offered. */
export function startLineAfter(view: StateView, seat: number, choice: Choice): StateView {
  const format = { ...view.format, setup: "quick", pace: "turns", weather: false } as const;
  let state = imagineState({ ...view, format });
  state = tour.decide(state, seat, choice, unusedChance).reduce(evolve, state);
  while (state.phase !== "racing") state = nextEvents(state).reduce(evolve, state);
  const { riders, toMove, round, stagePoints, awards } = state;
  return { ...view, phase: "racing", riders, toMove, round, stagePoints, awards };
}
