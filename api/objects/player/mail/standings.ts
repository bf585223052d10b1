import type { WrittenMail } from "../../../mail/sending/delivery.ts";
import { standingsLetter } from "../../../mail/writing/standings.ts";
import type { Database } from "../../../platform/database.ts";
import { roomForFanOut } from "../../../platform/open-files.ts";
import type { Item } from "../../../platform/outbox/outbox.ts";
import { DAY_MS } from "../../../platform/time.ts";
import { withTimeout } from "../../../platform/timeout.ts";
import type { ObjectEnv } from "../../calls.ts";
import { clubObject } from "../../stubs.ts";
import { readAccount } from "../account-row.ts";
import { addressed } from "./addressing.ts";
import type { StandingsTopic } from "./queue.ts";

const STALE_AFTER_MS = 7 * DAY_MS;
/** Her other mail waits this long at most for a club that does not answer. */
const REPORT_TIMEOUT_MS = 5_000;

/** Null if the item has gone stale, or she has left the club. */
export async function writeStandings(
  db: Database,
  env: ObjectEnv,
  { body: ended, raisedAt }: Item<StandingsTopic>,
): Promise<WrittenMail | null> {
  if (Date.now() - raisedAt > STALE_AFTER_MS) return null;
  await roomForFanOut(env, ended.clubId);
  const report = await withTimeout(REPORT_TIMEOUT_MS, async () =>
    clubObject(env, ended.clubId).standingsReport(readAccount(db).id, ended),
  );
  const mail = report && addressed(db, env, (recipient) => standingsLetter(report, recipient));
  return mail && { mail };
}
