import type { RideReport } from "../../../schema/daily-records.ts";
import { standingOfRide } from "../../engine/daily/ride.ts";
import type { GameFacts } from "../../engine/game-facts.ts";
import { versionOf } from "../../engine/summary.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import type { ObjectEnv } from "../calls.ts";
import { dailyObject } from "../stubs.ts";

/** For the daily stage that this game is a ride of. An item's receiver is the date. */
export const dailyOutbox = new Outbox<object>("daily");

function rideReportOf(game: GameFacts, date: string): RideReport {
  return { version: versionOf(game), ...standingOfRide(game, rulesetOf(game.rules.info.id).daily, date) };
}

export const dailyHandler = (env: ObjectEnv, game: { facts: GameFacts }): OutboxHandler =>
  dailyOutbox.handledBy({
    timeoutMs: 10_000,
    atOnce: 1,
    deliver({ to: date }) {
      const { facts } = game;
      const day = { ruleset: facts.rules.info.id, date };
      return dailyObject(env, day).noteReport(facts.id, rideReportOf(facts, date));
    },
  });
