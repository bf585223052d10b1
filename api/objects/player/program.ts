import type { ProgramDeclaration, ProgramListing } from "../../../schema/api/programs.ts";
import type { Database } from "../../platform/database.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import type { ObjectEnv } from "../calls.ts";
import { directoryObject } from "../stubs.ts";
import { type AccountRow, changeAccount, identityOf, readAccount } from "./account-row.ts";

// An account that is a program, and its place in the list of programs.

/** What a host who keeps a seat for a listed program needs to know of it. */
export interface ListedTerms extends Pick<ProgramListing, "rulesets"> {
  /** Whether it has a confirmed address, which a rated race asks for. */
  confirmed: boolean;
}

/** The directory, while it has yet to hear that the program was seen, or how it is listed now. */
export const listingOutbox = new Outbox<{ seenAt: number }>("listing");

/** Call for a request from the account, and before its listing is taken away. It does nothing unless the account is listed. */
export function tellList(db: Database): void {
  if (readAccount(db).listing) listingOutbox.add(db, { to: "directory", body: { seenAt: Date.now() } });
}

export function declareProgram(db: Database, { listing }: ProgramDeclaration): void {
  if (listing === null) tellList(db);
  changeAccount(db, { program: true, listing });
  tellList(db);
}

export function listedTerms(db: Database): ListedTerms | null {
  const { listing, email } = readAccount(db);
  return listing && { rulesets: listing.rulesets, confirmed: email !== null };
}

/** Whether the account takes seats in this game by itself, so that its owner need not be asked. */
export const isListedFor = ({ listing }: AccountRow, ruleset: string): boolean =>
  listing?.rulesets.some((id) => id === ruleset) ?? false;

export const listingHandler = (db: Database, env: ObjectEnv): OutboxHandler =>
  listingOutbox.handledBy({
    timeoutMs: 30_000,
    atOnce: 1,
    deliver({ body: { seenAt } }) {
      const account = readAccount(db);
      const { id, createdAt, listing } = account;
      const entry = listing && { player: identityOf(account), ...listing };
      return directoryObject(env).noteProgram({ id, sentAt: Date.now(), createdAt, seenAt, entry });
    },
  });
