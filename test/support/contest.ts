import { rulesetOf } from "../../api/rulesets/registry.ts";
import { flammeRougeGame, tourGame } from "./games.ts";

const NEW_GAME = { "flamme-rouge": flammeRougeGame, tour: tourGame };

/** A race against `rivals`. The seed also picks the seat of `level`, and the stage from among `stageIds`, which are by default the catalogue's. */
export function contestGame(ruleset, level, rivals, seed, { stageIds, ...rest } = {}) {
  const ids = stageIds ?? rulesetOf(ruleset).rules.info.courses.map(({ id }) => id);
  const own = Math.floor(seed / ids.length) % (rivals.length + 1);
  const options = { ...rest, stages: [{ id: ids[seed % ids.length] }] };
  return { own, game: NEW_GAME[ruleset]({ seed, levels: rivals.toSpliced(own, 0, level), options }) };
}

/** Whether `level` wins that race. */
export function wins(ruleset, level, rivals, seed, bots = rulesetOf(ruleset).bots, options = {}) {
  const { own, game } = contestGame(ruleset, level, rivals, seed, options);
  game.autoplay(bots);
  return game.snapshot.result.winner === own;
}

export function winRate(ruleset, level, rivals, races) {
  return (
    Array.from({ length: races }, (_, seed) => wins(ruleset, level, rivals, seed)).filter(Boolean).length /
    races
  );
}

/** A share, with its 95% confidence interval. */
export function percent(rate, races) {
  return `${(100 * rate).toFixed(1)}% ± ${(196 * Math.sqrt((rate * (1 - rate)) / races)).toFixed(1)}`;
}
