import { eq, lte } from "drizzle-orm";
import { uses } from "../../schema/tables/common/mail.ts";
import type { Database } from "./database.ts";
import { accept, type Outcome, refuse } from "./outcome.ts";

export interface Quota {
  name: string;
  most: number;
  windowMs: number;
  /** The limit in a sentence, for a refusal. */
  rule: string;
}

/** Counts uses, unless that would make too many. It gives false for a key that is counted already. */
export function useQuota(
  db: Database,
  { name, most, windowMs, rule }: Quota,
  key: string,
  count = 1,
): Outcome<boolean> {
  const now = Date.now();
  db.delete(uses).where(lte(uses.endsAt, now)).run();
  const recent = db.select().from(uses).where(eq(uses.quota, name)).orderBy(uses.endsAt).all();
  const rows = Array.from({ length: count }, (_, index) => ({
    key: `${name}/${key}/${index}`,
    quota: name,
    endsAt: now + windowMs,
  }));
  if (recent.some((use) => use.key === rows[0]?.key)) return accept(false);
  if (recent.length + count > most) {
    const freeAt = recent[recent.length + count - most - 1]?.endsAt ?? now + windowMs;
    return { ...refuse("too-many-requests", rule), retryAfter: Math.ceil((freeAt - now) / 1000) };
  }
  db.insert(uses).values(rows).run();
  return accept(true);
}

/** Whether the quota has no use left. Call it after `useQuota`, which clears old ones. */
export const isUsedUp = (db: Database, { name, most }: Quota): boolean =>
  db.select().from(uses).where(eq(uses.quota, name)).all().length >= most;
