import { expect, test } from "vitest";
import { seededChance } from "../../api/engine/chance.ts";
import { fold } from "../../api/engine/fold.ts";
import { InMemoryGame } from "../../api/engine/in-memory-game.ts";
import { planGame } from "../../api/engine/lobby.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { CONTRACTS, NewGame } from "../../schema/rulesets.ts";
import { accepted, seedOf } from "../support/games.ts";

function start(ruleset, ...kinds) {
  const { rules, bots } = rulesetOf(ruleset);
  const request = NewGame.parse({ ruleset, seats: kinds.map((kind) => ({ kind })) });
  const game = new InMemoryGame(rules, accepted(planGame(rules, request, seedOf(1))));
  return { game, bots, chance: seededChance(seedOf(2), "bots") };
}

test.each(Object.keys(CONTRACTS))(
  "a player and a bot play %s out, and the log gives the snapshot",
  (ruleset) => {
    const { game, bots, chance } = start(ruleset, "me", "bot");
    for (game.playBots(bots, chance); game.waiting.length > 0; game.playBots(bots, chance)) {
      const { id, choices } = game.view(0).you.decision;
      accepted(game.move(0, { decision: id, choice: choices[0].id }));
    }
    expect(game.view(null).status).toBe("finished");
    expect(fold(game.rules, game.log)).toEqual(game.snapshot);
  },
);

test("a repeated move, a refused move and a refused action add nothing to the log", () => {
  const { game } = start("flamme-rouge", "open", "open");
  const [seat] = game.waiting;
  const { id: decision, choices } = game.view(seat).you.decision;
  accepted(game.move(seat, { decision, choice: choices[0].id }));
  const before = [...game.log];

  expect(game.move(seat, { decision, choice: choices[0].id })).toEqual({ ok: true, value: [] });
  expect(game.move(seat, { decision, choice: choices[1].id }).code).toBe("decision-settled");
  expect(game.act(seat, "fly").code).toBe("illegal-choice");
  expect(game.log).toEqual(before);
});

test("a bot's failure is thrown when nobody is there to hear of it", () => {
  const { game, chance } = start("flamme-rouge", "bot", "bot");
  expect(() => game.playBots({ steady: { choose: () => "fly" } }, chance)).toThrow("a legal choice");
});
