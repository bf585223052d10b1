import { championsRide } from "../../engine/daily/stage.ts";
import type { Database } from "../../platform/database.ts";
import type { OutboxHandler } from "../../platform/outbox/outbox.ts";
import { must } from "../../platform/outcome.ts";
import type { ObjectEnv } from "../calls.ts";
import { createGame } from "../game/create.ts";
import { playerObject } from "../stubs.ts";
import { findRide, playerOutbox, rideFrom } from "./rides.ts";
import { championOutbox, dayOf, findStage, planOf, type StageRow } from "./stage.ts";

const TIMEOUT_MS = 30_000;

export function outboxHandlersOf(db: Database, env: ObjectEnv): OutboxHandler[] {
  const stage = (): StageRow => must(findStage(db), "a stage");
  return [
    playerOutbox.handledBy({
      timeoutMs: TIMEOUT_MS,
      atOnce: 10,
      async deliver({ to }) {
        const row = findRide(db, to);
        if (!row) return;
        const { version, name, program } = row;
        await playerObject(env, to).noteRide({ version, name, program, ride: rideFrom(dayOf(stage()), row) });
      },
    }),
    championOutbox.handledBy({
      timeoutMs: TIMEOUT_MS,
      atOnce: 1,
      async deliver({ to }) {
        const created = await createGame(env, championsRide(planOf(stage())), { id: to });
        if (!created.ok) throw new Error(created.detail);
      },
    }),
  ];
}
