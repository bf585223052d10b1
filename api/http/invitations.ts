import type { Context } from "hono";
import type { Invitation } from "../../schema/api/game.ts";
import { hashOf, newCredential } from "../platform/credentials.ts";
import type { HttpEnv } from "./router.ts";
import { siteOf } from "./site.ts";

/** An invitation's link has its code in the fragment, which browsers send to no server. */
export function newInvitation(
  c: Context<HttpEnv>,
  gameId: string,
  invite = newCredential(gameId),
): Invitation {
  return {
    invite,
    inviteUrl: new URL(`/games/${gameId}#invite=${invite}`, siteOf(c)).href,
  };
}

/** Finds the code in what was pasted: the code itself or its link, with any space or punctuation around it. */
export function hashOfInvitation(pasted: string | null | undefined): string | null {
  const text = pasted?.trim().toLowerCase();
  return text ? hashOf(/(?:^\W*|invite=)(\w+\.\w+)\W*$/.exec(text)?.[1] ?? text) : null;
}
