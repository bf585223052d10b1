import { rulesetOf } from "../../api/rulesets.ts";
import { flammeRougeGame, tourGame } from "./table.ts";

const random = { choose: ({ question: { choices } }, chance) => choices[chance.below(choices.length)].id };

/** For each ruleset, simple ways to play that a bot can be measured against. */
export const BASELINES = {
  "flamme-rouge": {
    random,
    "highest card": { choose: ({ question: { kind, choices } }) => choices.at(kind === "card" ? -1 : 0).id },
  },
  tour: { "default orders": { choose: ({ question }) => question.choices[0].id } },
};

const NEW_GAME = { "flamme-rouge": flammeRougeGame, tour: tourGame };

/** The share of four-team races that `bot` wins against three of `rival`, over the built-in stages with seats rotated. */
export function winRate(ruleset, bot, rival, races) {
  const { courses } = rulesetOf(ruleset).rules.info;
  let wins = 0;
  for (let seed = 0; seed < races; seed++) {
    const { id } = courses[seed % courses.length];
    const own = Math.floor(seed / courses.length) % 4;
    const game = NEW_GAME[ruleset]({ seed, seats: 4, kind: "bot", options: { stages: [{ id }] } });
    const botIn = ({ seat }) => (seat === own ? bot : rival);
    game.autoplay({
      steady: {
        act: (seen, chance) => botIn(seen).act?.(seen, chance) ?? [],
        choose: (seen, chance) => botIn(seen).choose(seen, chance),
      },
    });
    if (game.snapshot.result.winner === own) wins++;
  }
  return wins / races;
}

/** A share, with its 95% confidence interval. */
export function percent(rate, races) {
  return `${(100 * rate).toFixed(1)}% ± ${(196 * Math.sqrt((rate * (1 - rate)) / races)).toFixed(1)}`;
}
