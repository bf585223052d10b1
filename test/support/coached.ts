import { seededChance } from "../../api/engine/chance.ts";
import { advise, judge } from "../../api/engine/coach/advice.ts";
import { MomentReader } from "../../api/engine/coach/moments.ts";
import { whole } from "../../api/engine/coach/search.ts";
import { fold } from "../../api/engine/fold.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { contestGame } from "./contest.ts";
import { cpuMs } from "./threads.ts";

/** A reader that has read all of a game's log so far, for one seat. */
export function momentsOf({ rules, log }, seat) {
  const reader = new MomentReader(rules, seat, fold(rules, log.slice(0, 1)));
  for (const event of log.slice(1)) reader.read(event);
  return reader;
}

/** Rides a player's seat to the finish on the best advice, as a program would through the API. */
export function followAdvice(game, seat) {
  const { bots, coach } = rulesetOf(game.rules.info.id);
  const chance = seededChance(game.seed, "test bots");
  const reader = momentsOf(game, seat);
  for (game.playBots(bots, chance); game.snapshot.status === "racing"; game.playBots(bots, chance)) {
    for (const event of game.log.slice(reader.snapshot.position)) reader.read(event);
    const { id: decision, situation } = reader.open();
    const [best] = whole(advise(coach, situation)).choices;
    for (const action of best.actions ?? []) game.act(seat, action);
    if (game.decision(seat)?.id === decision) game.choose(seat, best.id);
  }
}

/** One benchmark race. `rider` is a level, or `coach`. Each of its decisions is judged with a chance of one in `judgeOneIn`. */
export function race({ ruleset, rider, rivals, judgeOneIn, options }, seed) {
  const { bots, coach } = rulesetOf(ruleset);
  const { own, game } = contestGame(
    ruleset,
    rider === "coach" ? null : rider,
    Array(3).fill(rivals),
    seed,
    options,
  );
  const start = cpuMs();
  if (rider === "coach") followAdvice(game, own);
  else game.autoplay(bots);
  const ms = cpuMs() - start;

  const { winner } = game.snapshot.result;
  const sample = seededChance(game.seed, "judged decisions");
  const seats = rider === rivals ? game.seats : rider === "coach" ? [] : [own];
  const judged = seats.flatMap((seat) =>
    momentsOf(game, seat)
      .settled.filter(() => sample.below(judgeOneIn) === 0)
      .map((moment) => {
        const { made, best } = whole(judge(coach, moment));
        return {
          stated: made.winChance,
          won: seat === winner,
          gap: best.winChance - made.winChance,
          cost: made.cost,
        };
      }),
  );
  return { won: winner === own, ms, judged };
}
