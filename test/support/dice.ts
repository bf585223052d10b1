import { accept, notOffered } from "../../api/platform/outcome.ts";

const GOAL = 20;
const ORDERS = ["auto", "manual"];

const move = (seat, steps) => ({ type: "moved", seat, steps });
const roll = (seat, chance) => ({ type: "rolled", seat, face: 1 + chance.below(6) });

/**
 * A ruleset as unlike Flamme Rouge as can be: seats go one after another, roll a die and move up to the roll,
 * and a secret standing order can play for them. It shows that the engine assumes nothing of the card game.
 */
export const dice = {
  info: {
    id: "dice",
    name: "Dice",
    version: 1,
    seats: { min: 2, max: 3 },
    teams: ["A", "B", "C"].map((team) => ({ team, colour: "grey" })),
  },
  prepare: () => accept({}),
  initial: (_setup, seats) => ({
    moves: 0,
    face: null,
    at: Array(seats).fill(0),
    orders: Array(seats).fill("manual"),
  }),

  advance(state, chance) {
    const seat = state.moves % state.at.length;
    if (dice.result(state) || state.orders[seat] === "manual") return [];
    return [state.face === null ? roll(seat, chance) : move(seat, state.face)];
  },

  ask(state, seat) {
    if (dice.result(state) || seat !== state.moves % state.at.length) return null;
    const turn = `m${state.moves}`;
    const ids =
      state.face === null ? ["roll", "rest"] : Array.from({ length: state.face }, (_, i) => `${i + 1}`);
    const kind = state.face === null ? "effort" : "move";
    return {
      key: `${turn}-${kind}`,
      turn,
      kind,
      prompt: kind,
      choices: ids.map((id) => ({ id, label: id, data: {} })),
    };
  },

  decide: (_state, seat, { id }, chance) => [
    id === "roll" ? roll(seat, chance) : move(seat, id === "rest" ? 0 : Number(id)),
  ],

  actions: () => ORDERS.map((id) => ({ id, label: id, data: {} })),

  act(state, seat, order) {
    if (!ORDERS.includes(order)) return notOffered("action", order, dice.actions());
    return accept(state.orders[seat] === order ? [] : [{ type: "ordered", seat, order }]);
  },

  evolve(state, event) {
    if (event.type === "rolled") return { ...state, face: event.face };
    if (event.type === "ordered") return { ...state, orders: state.orders.with(event.seat, event.order) };
    return {
      ...state,
      moves: state.moves + 1,
      face: null,
      at: state.at.with(event.seat, state.at[event.seat] + event.steps),
    };
  },

  audience: (event) => (event.type === "ordered" ? [event.seat] : "everyone"),
  view: (state, seat) => ({ at: state.at, order: state.orders[seat] ?? null }),
  title: () => "Dice",

  result(state) {
    const winner = state.at.findIndex((square) => square >= GOAL);
    return winner < 0 ? null : { winner };
  },

  // The result does not say how many seats there are, so this lists the most that a game can have.
  placings: ({ winner }) =>
    Array.from({ length: dice.info.seats.max }, (_, seat) => (seat === winner ? 1 : 2)),
};
