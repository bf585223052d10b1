import type { Context } from "hono";
import type { Invitation } from "../../schema/api/game.ts";
import { hashOf, newCredential } from "../platform/credentials.ts";
import type { HttpEnv } from "./router.ts";
import { siteOf } from "./site.ts";

/** An invitation's link has its code in the fragment, which browsers send to no server. */
const invitationTo = (c: Context<HttpEnv>, page: string, invite: string): Invitation => ({
  invite,
  inviteUrl: new URL(`${page}#invite=${invite}`, siteOf(c)).href,
});

export const newInvitation = (
  c: Context<HttpEnv>,
  gameId: string,
  invite = newCredential(gameId),
): Invitation => invitationTo(c, `/games/${gameId}`, invite);

export const newClubInvitation = (
  c: Context<HttpEnv>,
  clubId: string,
  invite = newCredential(clubId),
): Invitation => invitationTo(c, `/clubs/${clubId}`, invite);

/** Finds the code in what was pasted: the code itself or its link, with any space or punctuation around it. */
export function hashOfInvitation(pasted: string | null | undefined): string | null {
  const text = pasted?.trim().toLowerCase();
  return text ? hashOf(/(?:^\W*|invite=)(\w+\.\w+)\W*$/.exec(text)?.[1] ?? text) : null;
}
