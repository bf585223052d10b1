import { and, eq, gt } from "drizzle-orm";
import type { Session } from "../../../schema/api/player.ts";
import type { Access, LinkPreview } from "../../../schema/api/sign-in.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { holder, links } from "../../../schema/tables/address.ts";
import type { Database } from "../../platform/database.ts";
import { accept, must, type Outcome, refuse } from "../../platform/outcome.ts";
import type { ObjectEnv } from "../calls.ts";
import { playerObject } from "../stubs.ts";

// What a mailed link would do, and doing it.

/** Whoever has opened a link. */
export interface LinkUser {
  /** The player as whom she is signed in already. */
  callerId: string | null;
  device: string | null;
  pairingCode: string | null;
}

type Link = typeof links.$inferSelect;

/** The one answer for every link that fails, so that none tells whether an address is known. */
export const LINK_SPENT = refuse(
  "link-spent",
  `That link has been used, was not copied whole, or is over ${LIMITS.linkHours} hours old. Ask for another.`,
  "code",
);

const findLink = (db: Database, codeHash: string): Link | undefined =>
  db
    .select()
    .from(links)
    .where(and(eq(links.hash, codeHash), gt(links.expiresAt, Date.now())))
    .get();

const ownerIdIn = (db: Database): string | null => must(db.select().from(holder).get(), "a holder").ownerId;

/** The caller's own claim comes first, as someone else may have asked for the link that she is using. */
async function findClaimant(
  env: ObjectEnv,
  { email, claimantId }: Link,
  callerId: string | null,
): Promise<{ id: string; access: Access } | null> {
  for (const id of new Set([callerId, claimantId])) {
    const access = id && (await playerObject(env, id).claimantAccess(email));
    if (id && access) return { id, access };
  }
  return null;
}

export async function previewLink(
  db: Database,
  env: ObjectEnv,
  codeHash: string,
  callerId: string | null,
): Promise<Outcome<LinkPreview>> {
  const link = findLink(db, codeHash);
  if (!link) return LINK_SPENT;
  const ownerId = ownerIdIn(db);
  const owner = ownerId ? await playerObject(env, ownerId).ownerOf(link.email) : null;
  const claimant = await findClaimant(env, link, callerId);
  if (!owner && !claimant) return LINK_SPENT;
  return accept({
    email: link.email,
    owner,
    claimant: claimant && (claimant.id === callerId ? "you" : "other"),
    atRisk: !owner && claimant && claimant.id !== callerId ? claimant.access : null,
  });
}

/** Signs her in to the address's owner, or else gives it to its claimant. A wrong pairing code leaves the link unspent. */
export async function redeemLink(
  db: Database,
  env: ObjectEnv,
  codeHash: string,
  { callerId, device, pairingCode }: LinkUser,
): Promise<Outcome<Session>> {
  const link = findLink(db, codeHash);
  if (!link) return LINK_SPENT;
  const ownerId = ownerIdIn(db);
  let session = ownerId ? await playerObject(env, ownerId).signIn(link.email, device) : null;
  const claimant = session ? null : await findClaimant(env, link, callerId);
  if (claimant) {
    const player = playerObject(env, claimant.id);
    const isCaller = claimant.id === callerId;
    const paired = isCaller || pairingCode === null ? null : await player.checkPairingCode(pairingCode);
    if (paired && !paired.ok) return paired;
    db.update(holder).set({ ownerId: claimant.id }).run();
    session = await player.confirm(link, isCaller || paired !== null, device);
  }
  db.update(holder)
    .set({ ownerId: session?.player.id ?? null, claimantId: null })
    .run();
  db.delete(links).where(eq(links.hash, codeHash)).run();
  return session ? accept(session) : LINK_SPENT;
}
