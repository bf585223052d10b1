import { stepFrom } from "../../api/engine/step.ts";
import { BLACK, WHITE, WHITE_FACES } from "../../api/rulesets/tour/rules/dice.ts";
import { byRoadOrder, parseSpace, rowOf } from "../../api/rulesets/tour/rules/road.ts";
import { tour } from "../../api/rulesets/tour/rules/ruleset.ts";
import { tourGame } from "./games.ts";

/** Forty plain rows and a finish, with markers put in by row. */
export function rowsWith(markers = {}) {
  return `${Array.from({ length: 40 }, (_, row) => markers[row] ?? ".").join("")}kkkkF`;
}

/** The die's side for a number, or for a face that is named as text. */
function sideOf(face) {
  if (typeof face === "string") return WHITE_FACES.indexOf(face);
  return face > 4 ? BLACK.indexOf(face) : WHITE.indexOf(face);
}

/**
 * A race at the start of round 1, with loaded dice. `riders` gives each rider's space by his bib (G1, G2, B1 …),
 * or an object with `space` and whatever else differs from a rider rated 3 in everything. Other riders have retired.
 * Riders have no plans unless `plans` is true.
 * `game.dice` lists the rolls to come; once it is empty, every roll is the lowest plain face.
 */
export function raceWith(
  riders,
  { rows = rowsWith(), pace = "turns", seats = 2, awards = [], ...options } = {},
) {
  const settings = {
    seats,
    options: { stages: [{ rows }], riders: 5, pace: "rounds", plans: false, ...options },
  };
  const game = Object.assign(tourGame(settings), { dice: [] });
  const loaded = { below: () => (game.dice.length > 0 ? sideOf(game.dice.shift()) : 1) };
  game.rules = {
    ...tour,
    advance: (state) => tour.advance(state, loaded),
    decide: (state, seat, choice) => tour.decide(state, seat, choice, loaded),
  };

  const { state } = game;
  state.format = { ...state.format, pace };
  state.order = game.seats;
  state.awards = awards;
  for (const rider of state.riders) {
    const {
      space = null,
      ratings,
      ...rest
    } = typeof riders[rider.bib] === "string" ? { space: riders[rider.bib] } : (riders[rider.bib] ?? {});
    const rated = { sprint: 3, mountain: 3, power: 3, resilience: 3, ...ratings };
    const where = space ? { furthestRow: rowOf(parseSpace(space)) } : { status: "retired" };
    Object.assign(rider, { space, slipstream: false, ratings: rated, printed: rated, ...where, ...rest });
  }
  state.toMove = state.riders
    .filter((rider) => rider.space)
    .sort((a, b) => byRoadOrder(parseSpace(a.space), parseSpace(b.space)))
    .map((rider) => rider.id);
  for (const [seat, manager] of state.managers.entries()) {
    manager.lastSeen = state.riders
      .filter((rider) => rider.seat === seat)
      .map((rider) => ({ ...rider, falls: 0 }));
    manager.reviewing = pace === "rounds";
    for (const orders of manager.orders) orders.inForce = pace === "rounds";
  }
  game.snapshot.seats = game.snapshot.seats.map((seat) => ({ ...seat, turn: null }));
  return Object.assign(game, {
    rider: (bib) => game.state.riders.find((rider) => rider.bib === bib),

    /** Loads the dice, and lets the race run until someone is asked. */
    roll(...faces) {
      game.dice.push(...faces);
      game.commit(stepFrom(game.context, []));
      return game;
    },

    /** Answers whoever is asked, with each choice in turn. Gives the events. */
    play: (...choices) => choices.flatMap((choice) => game.choose(game.waiting[0], choice)),

    /** At rounds pace: everyone who is asked keeps her orders. Gives the events. */
    round(...faces) {
      game.roll(...faces);
      return game.waiting.flatMap((seat) => game.choose(seat, "keep"));
    },

    offered: () => game.choices(game.waiting[0]),
  });
}

/** Places at a line that are already taken. */
export const taken = (row, count) => Array.from({ length: count }, (_, index) => ({ row, place: index + 1 }));
