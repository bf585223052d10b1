import { BOXED_COURSES } from "../../api/rules/flamme-rouge/course.ts";
import { flammeRougeGame } from "./table.ts";

/** Simple ways to play, to measure a bot against. */
export const BASELINES = {
  random: { choose: ({ question: { choices } }, chance) => choices[chance.below(choices.length)].id },
  highest: { choose: ({ question: { kind, choices } }) => choices.at(kind === "card" ? -1 : 0).id },
};

/** The share of four-team races that `bot` wins against three of `rival`, over the boxed stages with seats rotated. */
export function winRate(bot, rival, races) {
  let wins = 0;
  for (let seed = 0; seed < races; seed++) {
    const { id } = BOXED_COURSES[seed % BOXED_COURSES.length];
    const own = Math.floor(seed / BOXED_COURSES.length) % 4;
    const game = flammeRougeGame({ seed, seats: 4, kind: "bot", options: { stages: [{ id }] } });
    game.autoplay({
      steady: { choose: (seen, chance) => (seen.seat === own ? bot : rival).choose(seen, chance) },
    });
    if (game.snapshot.result.winner === own) wins++;
  }
  return wins / races;
}
