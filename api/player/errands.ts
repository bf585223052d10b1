import { eq, lte, min } from "drizzle-orm";
import { errands, games } from "../../schema/tables/player.ts";
import type { Database } from "../database.ts";
import type { Env } from "../env.ts";
import { reportFault } from "../report.ts";
import { backoff } from "../time.ts";
import { readProfile } from "./profile.ts";

// Telling her games that she has a new name, has signed in to another account, or is gone.

const AT_ONCE = 50;

export function addErrand(db: Database, gameId: string): void {
  db.insert(errands).values({ gameId }).onConflictDoNothing().run();
}

export function addErrandToEveryGame(db: Database): void {
  for (const { id } of db.select({ id: games.id }).from(games).all()) addErrand(db, id);
}

export function nextErrandAt(db: Database): number {
  return (
    db
      .select({ at: min(errands.dueAt) })
      .from(errands)
      .get()?.at ?? Infinity
  );
}

/** It never throws: what fails is left for the alarm. */
export async function runErrands(db: Database, env: Env): Promise<void> {
  const { id, name, closed } = readProfile(db);
  const due = db.select().from(errands).where(lte(errands.dueAt, Date.now())).limit(AT_ONCE).all();
  const running = due.map(async ({ gameId, attempts }) => {
    const it = eq(errands.gameId, gameId);
    try {
      await env.GAME.getByName(gameId).succeed(id, closed ? closed.successor : { id, name });
      // The name is blanked on closing, so this also catches an account that was closed meanwhile.
      if (readProfile(db).name === name) db.delete(errands).where(it).run();
    } catch (error) {
      reportFault("A game was not told of an account's change.", error, { game: gameId });
      db.update(errands)
        .set({ attempts: attempts + 1, dueAt: Date.now() + backoff(attempts + 1) })
        .where(it)
        .run();
    }
  });
  await Promise.all(running);
}
