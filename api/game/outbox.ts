import { and, eq, lte, min, sql } from "drizzle-orm";
import type { GameEvent } from "../../schema/rulesets.ts";
import { outbox } from "../../schema/tables/game.ts";
import { type Database, prepared } from "../database.ts";
import { directoryOf, type Env } from "../env.ts";
import { reportFault } from "../report.ts";
import { backoff } from "../time.ts";
import { type GameFacts, standingOf, summaryOf, versionOf } from "./view.ts";

const DIRECTORY = "directory";

/** The events that change a game's summary, which every list shows. */
const HEADLINES: ReadonlySet<GameEvent["type"]> = new Set([
  "game-created",
  "seat-taken",
  "seat-left",
  "bot-seated",
  "game-cancelled",
  "game-started",
  "game-finished",
] as const);

/** Whose lists these events outdate. `before` is needed for a player who has just left. */
function receiversOf(events: readonly GameEvent[], before: GameFacts, after: GameFacts): string[] {
  if (after.revision !== before.revision || events.some((event) => HEADLINES.has(event.type))) {
    const players = [...before.members, ...after.members].map((member) => member.playerId);
    return [
      ...new Set([
        before.hostId,
        after.hostId,
        ...players,
        ...(after.snapshot.visibility === "public" ? [DIRECTORY] : []),
      ]),
    ];
  }
  if (after.snapshot.rounds !== before.snapshot.rounds)
    return [...new Set([after.hostId, ...after.members.map((member) => member.playerId)])];
  const seats = events.flatMap((event) =>
    event.type === "turn-started" ||
    event.type === "turn-ended" ||
    event.type === "clock-moved" ||
    event.type === "seat-resumed"
      ? event.seat
      : [],
  );
  return after.members.filter((member) => seats.includes(member.seat)).map((member) => member.playerId);
}

const { placeholder } = sql;

const insertRow = prepared((db) =>
  db
    .insert(outbox)
    .values({ receiver: placeholder("receiver"), position: placeholder("position"), attempts: 0, dueAt: 0 })
    .onConflictDoUpdate({ target: outbox.receiver, set: { position: sql`excluded.position` } })
    .prepare(),
);
const earliest = prepared((db) =>
  db
    .select({ at: min(outbox.dueAt) })
    .from(outbox)
    .prepare(),
);
const dueRows = prepared((db) =>
  db
    .select()
    .from(outbox)
    .where(lte(outbox.dueAt, placeholder("now")))
    .prepare(),
);
const deleteRow = prepared((db) =>
  db
    .delete(outbox)
    .where(and(eq(outbox.receiver, placeholder("receiver")), eq(outbox.position, placeholder("position"))))
    .prepare(),
);

/** Call inside the transaction that stores the events. A receiver that is failing keeps its wait. */
export function enqueue(
  db: Database,
  events: readonly GameEvent[],
  before: GameFacts,
  after: GameFacts,
): void {
  const position = versionOf(after);
  for (const receiver of receiversOf(events, before, after)) insertRow(db).run({ receiver, position });
}

/** Infinity if the outbox is empty. */
export function nextDeliveryAt(db: Database): number {
  return earliest(db).get()?.at ?? Infinity;
}

async function send(env: Env, receiver: string, game: GameFacts): Promise<void> {
  const position = versionOf(game);
  return receiver === DIRECTORY
    ? directoryOf(env).noteGame(position, summaryOf(game))
    : env.PLAYER.getByName(receiver).noteGame(game.id, position, standingOf(game, receiver));
}

/** Sends what is due. A failure is tried again later, and never dropped. */
export async function deliver(db: Database, game: GameFacts, env: Env, now: number): Promise<void> {
  const due = dueRows(db).all({ now });
  const outcomes = await Promise.allSettled(due.map(({ receiver }) => send(env, receiver, game)));
  // Struck off together, which is one write.
  for (const [index, { receiver, position, attempts }] of due.entries()) {
    const outcome = outcomes[index];
    // A move may have come in meanwhile. Its row has a later position, and stays.
    if (outcome?.status === "fulfilled") deleteRow(db).run({ receiver, position });
    else {
      reportFault("A notice was not delivered.", outcome?.reason, { game: game.id, attempts: attempts + 1 });
      db.update(outbox)
        .set({ attempts: attempts + 1, dueAt: now + backoff(attempts + 1) })
        .where(eq(outbox.receiver, receiver))
        .run();
    }
  }
}
