import { seededChance } from "../../api/engine/chance.ts";
import { questionFor } from "../../api/engine/step.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { CONTRACTS } from "../../schema/rulesets.ts";
import { TestGame } from "./games.ts";

const CLOCK_MS = 60_000;

/** How many turns a race takes one after another, when every player chooses as the steady bot would, and as late as she may. */
export function turnsTaken(ruleset, options, seats, seed) {
  const { rules, bots } = rulesetOf(ruleset);
  const game = new TestGame(rules, {
    seats,
    seed,
    options: CONTRACTS[ruleset].newGame.shape.options.parse(options),
    clock: { seconds: CLOCK_MS / 1000 },
  });
  const chance = seededChance(game.seed, "test players");
  const deadlineOf = (seat) => Date.parse(game.snapshot.seats[seat].turn.deadline);
  while (game.waiting.length > 0) {
    const [seat] = game.waiting.toSorted((a, b) => deadlineOf(a) - deadlineOf(b));
    game.now = deadlineOf(seat);
    const question = questionFor(rules, game.snapshot, seat);
    game.choose(seat, bots.steady.choose({ seat, state: game.view(seat).state, question }, chance));
  }
  return game.now / CLOCK_MS;
}
