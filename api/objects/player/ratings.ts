import { RulesetId } from "../../../schema/rulesets.ts";
import type { Database } from "../../platform/database.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import type { ObjectEnv } from "../calls.ts";
import { ratingsObject } from "../stubs.ts";
import { identityOf, readAccount } from "./account-row.ts";

/** The rulesets whose ratings have yet to hear that her account has changed. */
export const ratingsOutbox = new Outbox<{ ruleset: RulesetId }>("ratings");

/** A guest who is a person has no rating, and needs nothing noted for when she has. */
export function tellRatings(db: Database): void {
  const { email, program } = readAccount(db);
  if (!email && !program) return;
  for (const ruleset of RulesetId.options) ratingsOutbox.add(db, { to: ruleset, body: { ruleset } });
}

export const ratingsHandler = (db: Database, env: ObjectEnv): OutboxHandler =>
  ratingsOutbox.handledBy({
    timeoutMs: 30_000,
    atOnce: 2,
    deliver({ body }) {
      const account = readAccount(db);
      return ratingsObject(env, body.ruleset).notePlayer(
        account.id,
        account.closed ? null : identityOf(account),
      );
    },
  });
