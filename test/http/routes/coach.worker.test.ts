import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import worker from "../../../api/index.ts";
import { expectProblem, logOf, newPlayer, ok, playUntil, raceInRound1 } from "../../support/api.ts";

const SHORT = { "flamme-rouge": { squares: "SSSS..........FFFFF" }, tour: { rows: "........kF" } };

const advice = (player, id, decision) => player.get(`/v1/games/${id}/advice?decision=${decision}`);
const hasDecision = (view) => view.you.decision || view.result;

/** Rides a race against a bot on first choices, and gives each decision's view and advice as they were then. */
async function riddenAlone(ruleset, stages = 1) {
  const ana = await newPlayer();
  const { id } = await ana.create(["me", "bot"], {
    ruleset,
    options: { stages: Array(stages).fill(SHORT[ruleset]) },
  });
  const asked = [];
  for (;;) {
    const view = await playUntil(id, [ana], hasDecision);
    if (view.result) return { ana, id, asked };
    asked.push({ view, advice: await ok(advice(ana, id, view.you.decision.id)) });
    await ana.choose(id);
  }
}

async function debriefOf(player, id, stage) {
  const pages = [];
  for (let after = ""; after !== null; after = pages.at(-1).next)
    pages.push(await ok(player.get(`/v1/games/${id}/debrief?stage=${stage}&after=${after}`)));
  return { ...pages[0], decisions: pages.flatMap((page) => page.decisions) };
}

describe.each(["flamme-rouge", "tour"])("alone in %s", (ruleset) => {
  test("she has hints on every choice, and the debrief of each stage tells the same afterwards", async () => {
    const { ana, id, asked } = await riddenAlone(ruleset, 2);
    const debriefs = [await debriefOf(ana, id, 1), await debriefOf(ana, id, 2)];
    const judged = debriefs.flatMap(({ decisions }) => decisions);
    expect(debriefs.map(({ total }) => total)).toEqual(debriefs.map(({ decisions }) => decisions.length));
    expect(debriefs.map(({ won }) => typeof won)).toEqual(["boolean", "boolean"]);
    expect(judged.map(({ decision }) => decision)).toEqual(asked.map(({ view }) => view.you.decision.id));

    for (const [index, { view, advice: then }] of asked.entries()) {
      const { choices } = view.you.decision;
      const chances = then.choices.map(({ winChance }) => winChance);
      expect([view.you.hints, then.chanceOf]).toEqual([true, "stage"]);
      expect(then.choices.map((choice) => choice.id).sort()).toEqual(
        choices.map((choice) => choice.id).sort(),
      );
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      expect(judged[index].made.id).toBe(choices[0].id);
      expect(judged[index].best.winChance).toBeGreaterThanOrEqual(chances[0]);
    }
    for (const { view, advice: then } of [asked[0], asked.at(-1)]) {
      expect(await ok(advice(ana, id, then.decision))).toEqual(then);
      const past = await ok(ana.get(`/v1/games/${id}/past-view?decision=${then.decision}`));
      expect([past.you.decision.choices, past.result]).toEqual([view.you.decision.choices, null]);
    }
    expectProblem(await ana.get(`/v1/games/${id}/debrief?stage=3`), 422, "invalid-input", "stage");
  }, 60_000);
});

test("with another player in the race, advice opens at the finish, and only on her own decisions", async () => {
  const { id, players } = await raceInRound1();
  const [ana, bo] = players;
  const { decision, hints } = (await ana.view(id)).you;
  expect(hints).toBe(false);
  for (const route of ["advice", "past-view", "debrief"])
    expectProblem(await ana.get(`/v1/games/${id}/${route}?decision=${decision.id}`), 409, "wrong-status");

  await playUntil(id, players, (view) => view.result);
  const log = await logOf(id);
  expect((await ok(advice(ana, id, decision.id))).chanceOf).toBe("race");
  expectProblem(await advice(bo, id, decision.id), 403, "not-your-decision");
  expectProblem(await advice(await newPlayer(), id, decision.id), 403, "not-seated");
  for (const unknown of ["0-s1-r99-rider", "nonsense"])
    expectProblem(await advice(ana, id, unknown), 404, "not-found", "decision");
  expectProblem(await ana.get(`/v1/games/${id}/advice`), 422, "invalid-input", "decision");
  const [hers, his] = [await debriefOf(ana, id, 1), await debriefOf(bo, id, 1)];
  const { winner } = (await ana.view(id)).result;
  expect([hers.won, his.won]).toEqual([winner === 0, winner === 1]);
  expect(await logOf(id)).toEqual(log);
});

test("a rival's resignation does not bring hints", async () => {
  const { id, players } = await raceInRound1();
  await ok(players[1].post(`/v1/games/${id}/resign`));
  const { decision, hints } = (await players[0].view(id)).you;
  expect([hints, (await advice(players[0], id, decision.id)).status]).toEqual([false, 409]);
});

test("a race that was called off has a debrief with no result", async () => {
  const ana = await newPlayer();
  const { id } = await ana.create(["me", "bot"]);
  await playUntil(id, [ana], (view) => view.state.round === 1);
  await ok(ana.post(`/v1/games/${id}/cancel`));
  expect(await debriefOf(ana, id, 1)).toMatchObject({ won: null, total: 2 });
});

test("the coach has a limit of its own, which leaves her moves alone", async () => {
  const ana = await newPlayer();
  const { id } = await ana.create(["me", "bot"]);
  // Other files spend the usual address's allowance, with the clock set forward.
  const headers = { authorization: `Bearer ${ana.token}`, "x-real-ip": "a pupil" };
  const get = (path) =>
    worker.fetch(new Request(`http://localhost${path}`, { headers }), {
      ...env,
      RATE_LIMITS: null,
      CLIENT_ADDRESS_HEADER: "x-real-ip",
    });
  let answer = null;
  for (let tries = 0; tries < 1_500 && answer?.status !== 429; tries++)
    answer = await get(`/v1/games/${id}/advice?decision=1-other`);
  expect((await answer.json()).detail).toContain("searches by the coach");
  expect((await get(`/v1/games/${id}`)).status).toBe(200);
});
