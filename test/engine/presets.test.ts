import { expect, test } from "vitest";
import { InMemoryGame } from "../../api/engine/in-memory-game.ts";
import { planGame } from "../../api/engine/lobby.ts";
import { verify } from "../../api/engine/verify.ts";
import { HOUR_MS } from "../../api/platform/time.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { NO_PREFERENCES } from "../../schema/preferences.ts";
import { CONTRACTS, NewGame } from "../../schema/rulesets.ts";
import { accepted, seedOf } from "../support/games.ts";
import { table } from "../support/table.ts";

const first = (action) => ({ presets: { "flamme-rouge": { first: action } } });

function started(ruleset, preferences, options = {}) {
  const { rules } = rulesetOf(ruleset);
  const request = NewGame.parse({ ruleset, options, seats: [{ kind: "open" }, { kind: "open" }] });
  return new InMemoryGame(rules, accepted(planGame(rules, request, seedOf(1))), preferences);
}

function verified({ rules, log, seed, snapshot: { seedHash, result } }) {
  const events = log.map((event, at) => ({ seq: at + 1, ...event }));
  return verify(rules, { format: 1, seed, seedHash, result, events }).outcome;
}

test.each(Object.keys(CONTRACTS))("every preset of %s is an action that its games offer", (ruleset) => {
  const game = started(ruleset, []);
  const presets = game.rules.info.presets.flatMap(({ actions }) => actions.map(({ id }) => id));
  expect(game.view(0).you.actions.map(({ id }) => id)).toEqual(expect.arrayContaining(presets));
});

test.each([
  ["flamme-rouge", {}],
  ["flamme-rouge", first("first-ask")],
  ["tour", first("first-r")],
])("a game of %s with %j is the same as one with no presets", (ruleset, chosen) => {
  expect(started(ruleset, [{ ...NO_PREFERENCES, ...chosen }]).log).toEqual(started(ruleset, []).log);
});

test("her every round of a tour opens on that rider's hand, her rival sees nothing of it, and the log verifies", () => {
  const options = { traits: true, stages: [{ tiles: "aLu" }, { tiles: "abu" }] };
  const game = started("flamme-rouge", [{ ...NO_PREFERENCES, ...first("first-s") }], options);
  const asked = [new Set(), new Set()];
  while (game.snapshot.status === "racing") {
    const [seat] = game.waiting;
    const { you, state } = game.view(seat);
    asked[seat].add(`${state.stage} ${you.decision.kind}`);
    game.move(seat, { decision: you.decision.id, choice: you.decision.choices[0].id });
  }
  const draws = (kinds) => [...kinds].filter((kind) => /rider|card/.test(kind));
  expect(asked.map(draws)).toEqual([
    ["1 card", "2 card"],
    ["1 rider", "1 card", "2 rider", "2 card"],
  ]);
  expect(JSON.stringify(game.events(1))).not.toContain("first-");
  expect(verified(game)).toBe("verified");
});

test("a change is taken in a running game, and her own later action stands until she changes that preset again", () => {
  const game = table();
  game.prefer(0, first("first-r"));
  expect(game.decision(0).id).toBe("0-s1-r1-card-r");
  const nextRound = () => {
    const { round } = game.state;
    while (game.state.round === round) game.choose(game.waiting[0]);
    return game.decision(0).id;
  };
  game.act(0, "first-ask");
  game.prefer(0, { quietHours: { timeZone: "UTC", from: 22, to: 7 } });
  expect(nextRound()).toBe("0-s1-r2-rider");
  game.prefer(0, first("first-s"));
  expect(nextRound()).toBe("0-s1-r3-card-s");
  game.prefer(0, { presets: {} });
  expect(nextRound()).toBe("0-s1-r4-rider");
});

test("a log with grace, a changed holiday, a pause and a replacement verifies", () => {
  const game = table({ hours: 12, quietHours: { timeZone: "UTC", from: 22, to: 7 } });
  game.wait(13 * HOUR_MS);
  game.holiday(0, 3);
  game.wait(2 * HOUR_MS);
  game.holiday(0, 1);
  game.pause();
  game.prefer(0, first("first-s"));
  game.resume();
  game.apply({ type: "seat-warned", seat: 1, replaceableAt: "2027-02-01T00:00:00.000Z" });
  game.apply({ type: "seat-kept", seat: 1, by: 0 });
  expect(verified(game.playAtRandom())).toBe("verified");
});
