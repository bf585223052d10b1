import { DurableObject } from "cloudflare:workers";
import { eq, lte } from "drizzle-orm";
import migrations from "../../migrations/limiter/migrations.js";
import { buckets } from "../../schema/tables/limiter.ts";
import { createDatabase, type Database } from "../database.ts";
import type { Env } from "../env.ts";
import { draw, type Rate } from "./rates.ts";

/** Keeps the strict limits, which must hold across isolates and restarts. */
export class Limiter extends DurableObject<Env> {
  #db: Database | null = null;

  /** The seconds to wait; 0 if the request may go on. */
  async take(key: string, rate: Rate): Promise<number> {
    this.#db ??= await createDatabase(this.ctx.storage, migrations);
    const [db, now] = [this.#db, Date.now()];
    const drawn = draw(rate, db.select().from(buckets).where(eq(buckets.key, key)).get()?.fullAt ?? 0, now);
    if ("wait" in drawn) return drawn.wait;
    db.delete(buckets).where(lte(buckets.fullAt, now)).run();
    db.insert(buckets)
      .values({ key, ...drawn })
      .onConflictDoUpdate({ target: buckets.key, set: drawn })
      .run();
    return 0;
  }
}
