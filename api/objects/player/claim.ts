import { randomInt } from "node:crypto";
import { PAIRING } from "../../../schema/api/pairing.ts";
import type { Access, PairingCode } from "../../../schema/api/sign-in.ts";
import { pairing } from "../../../schema/tables/player.ts";
import { hashOf } from "../../platform/credentials.ts";
import type { Database } from "../../platform/database.ts";
import { accept, type Outcome, refuse } from "../../platform/outcome.ts";
import { MINUTE_MS, timestamp } from "../../platform/time.ts";
import { changeAccount, readAccount } from "./account-row.ts";
import { releaseAddress } from "./outbox.ts";
import { accessTo } from "./tokens.ts";

// An address that a player has asked for and nobody has confirmed. Anyone can claim any address, so whoever opens its
// link on another device proves with a pairing code that she is the claimant.

const NO_CLAIM = refuse("no-claim", "No address is waiting to be confirmed.");
const ASK_AGAIN = "Show a new code on the device that asked.";

const hashFor = (email: string | null, code: string): string => hashOf(`${email}/${code}`);
const wrongCode = (why: string): Outcome<null> => refuse("wrong-pairing-code", why, "pairingCode");

/** What the claimant of an address stands to lose; null if she does not claim it. */
export const claimantAccess = (db: Database, email: string): Access | null =>
  readAccount(db).claimedEmail === email ? accessTo(db) : null;

export function withdrawClaim(db: Database): void {
  releaseAddress(db, readAccount(db).claimedEmail, null);
  changeAccount(db, { claimedEmail: null });
  dropPairingCode(db);
}

export function dropPairingCode(db: Database): void {
  db.delete(pairing).run();
}

/** It takes the place of any earlier code. */
export function newPairingCode(db: Database): Outcome<PairingCode> {
  const { claimedEmail } = readAccount(db);
  if (!claimedEmail) return NO_CLAIM;
  const pairingCode = `${randomInt(10 ** PAIRING.digits)}`.padStart(PAIRING.digits, "0");
  const expiresAt = Date.now() + PAIRING.minutes * MINUTE_MS;
  dropPairingCode(db);
  db.insert(pairing)
    .values({ hash: hashFor(claimedEmail, pairingCode), expiresAt, triesLeft: PAIRING.tries })
    .run();
  return accept({ pairingCode, expiresAt: timestamp(expiresAt) });
}

/** A wrong code uses up a try. */
export function checkPairingCode(db: Database, code: string): Outcome<null> {
  const shown = db.select().from(pairing).get();
  if (!shown || shown.triesLeft === 0 || shown.expiresAt <= Date.now())
    return wrongCode(
      `No code works now: each lasts ${PAIRING.minutes} minutes and ${PAIRING.tries} tries. ${ASK_AGAIN}`,
    );
  if (shown.hash === hashFor(readAccount(db).claimedEmail, code)) return accept(null);
  const triesLeft = shown.triesLeft - 1;
  db.update(pairing).set({ triesLeft }).run();
  const next =
    triesLeft === 0 ? ASK_AGAIN : `You have ${triesLeft} more ${triesLeft === 1 ? "try" : "tries"}.`;
  return wrongCode(`That is not the code. ${next}`);
}
