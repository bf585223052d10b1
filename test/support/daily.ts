import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { dateAt } from "../../api/engine/daily/stage.ts";
import { dailyId } from "../../api/objects/stubs.ts";
import { ok, sqlIn } from "./api.ts";

// For tests that have stopped the clock, where an alarm rings only when it is run.

export const today = () => dateAt(Date.now());

export const stageId = (date = today(), ruleset = "flamme-rouge") => dailyId({ ruleset, date });

export const startRide = (player, more = {}) =>
  ok(player.post("/v1/daily", { ruleset: "flamme-rouge", ...more }));

export const stageFor = (player, query = {}) =>
  ok(player.get(`/v1/daily?${new URLSearchParams({ ruleset: "flamme-rouge", ...query })}`));

/** Runs an object's alarm until its outbox is empty. */
export async function flush(binding, name) {
  do await runDurableObjectAlarm(env[binding].getByName(name));
  while ((await sqlIn(binding, name, "SELECT 1 FROM outbox")).length > 0);
}

/** Lets a game's bots play, and has the game, its stage and its player hear of each other. */
export async function settle({ id, ruleset, daily }) {
  while (await runDurableObjectAlarm(env.GAME.getByName(id)));
  await flush("DAILY", stageId(daily.date, ruleset));
}

export const lastChoice = ({ choices }) => choices.at(-1).id;

/** Plays a ride to its end. A `patient` player lets the bots play before each move; any other moves as soon as she can. */
export async function finishRide(player, ride, { choose = lastChoice, patient = false, each } = {}) {
  let view = await player.view(ride.id);
  while (view.status === "racing") {
    if (patient || !view.you.decision) {
      await runDurableObjectAlarm(env.GAME.getByName(ride.id));
      view = await player.view(ride.id);
    }
    const { decision } = view.you;
    if (!decision) continue;
    await each?.(view);
    view = await ok(player.move(ride.id, decision.id, choose(decision)));
  }
  await settle(ride);
  return view;
}

/** Tells a stage how a ride went, as its game would, without riding it. */
export async function reportResult({ id, ruleset, daily }, [place, rounds, margin], version = 1_000_000) {
  const stage = stageId(daily.date, ruleset);
  const report = { version, status: "finished", score: { place, rounds, margin } };
  await env.DAILY.getByName(stage).noteReport(id, report);
  await flush("DAILY", stage);
}
