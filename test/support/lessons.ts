import { rulesetOf } from "../../api/rulesets/registry.ts";
import { LESSON_SEATS, tipsFor } from "../../web/learn/lesson.ts";

/** Rides a lesson's race in memory. Gives her number of decisions, the last view, and each tip with the view that it was told at. */
export function rideLesson(newGame, lesson, seed, pick) {
  const game = newGame({
    seed,
    options: lesson.options,
    levels: LESSON_SEATS.map(({ level }) => level ?? null),
  });
  const tips = [];
  for (let decisions = 0; ; decisions++) {
    game.autoplay(rulesetOf(game.rules.info.id).bots);
    const view = game.view(0);
    const told = tips.map(({ idea }) => idea);
    tips.push(...tipsFor(lesson, view, told).map((tip) => ({ ...tip, view, decision: decisions })));
    if (!view.you.decision) return { decisions, view, tips };
    game.choose(0, pick(view.you.decision.choices, seed + decisions).id);
  }
}
