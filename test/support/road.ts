import { makePicture, parsePicture } from "../../api/rulesets/flamme-rouge/rules/picture.ts";
import { roadOf } from "../../api/rulesets/flamme-rouge/rules/road.ts";
import { playRound } from "../../api/rulesets/flamme-rouge/rules/round.ts";
import { flammeRougeGame } from "./games.ts";

/**
 * Plays one round on a drawn road. `cards` gives values by letter, and `extras` a rider's team or trait.
 * The answer is drawn in the same way, before and after slipstream.
 */
export function ride(picture, cards = {}, extras = {}) {
  const { course, riders } = parsePicture(picture);
  const entrants = riders.map((rider) => ({
    ...rider,
    value: cards[rider.letter] ?? null,
    ...extras[rider.letter],
  }));
  const round = playRound(roadOf(course), entrants);
  const drawn = (when) =>
    makePicture({
      course,
      riders: round.map((one) => ({ letter: one.from.letter, down: one.down, ...one[when] })),
    });
  const exposed = round.filter((one) => one.exposed).map((one) => one.from.letter);
  const effects = Object.fromEntries(round.map((one) => [one.from.letter, one.effects]));
  return { moved: drawn("moved"), after: drawn("to"), exhausted: exposed.sort().join(""), effects };
}

/** A game whose riders are on the grid, with round 1 about to be played. */
export function gameInRound1(settings = {}) {
  const game = flammeRougeGame(settings);
  while (game.state.phase !== "racing") game.choose(game.waiting[0]);
  return game;
}

/** The same, with Red's and Blue's riders (R, r, B, b) moved to a drawn road, and holding the given piles. */
export function gameAt(picture, piles = {}, options = {}) {
  const game = gameInRound1({ options });
  const { course, riders } = parsePicture(picture);
  game.state.course = { ...game.state.course, ...course };
  for (const [index, letter] of ["R", "r", "B", "b"].entries()) {
    const { square, lane, down } = riders.find((rider) => rider.letter === letter);
    Object.assign(game.state.riders[index], { place: { square, lane }, down }, piles[letter]);
  }
  return game;
}

/** Everyone takes the first choice until the round is over. Gives the events. */
export function finishRound(game) {
  const { round, stage } = game.state;
  const events = [];
  while (game.state.round === round && game.state.stage === stage && game.waiting.length > 0)
    events.push(...game.choose(game.waiting[0]));
  return events;
}

export const riderIn = (game, id) => game.state.riders.find((rider) => rider.id === id);

export const cards = (text) => [...text];
