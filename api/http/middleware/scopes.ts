import type { Scope } from "../../../schema/api/tokens.ts";

/** For the paths that match, the scope to read and the scope to write. The first match counts. */
const SCOPES: readonly [path: RegExp, toRead: Scope, toWrite: Scope][] = [
  [/^\/v1\/(games|daily|players)(\/|$)/, "read", "play"],
  [/^\/v1\/sessions\/current$/, "read", "read"],
  [/^\/v1\/me(\/games|\/clubs|\/daily)?$/, "read", "account"],
  [/^\/v1\/(me|sessions|sign-in-links)(\/|$)/, "account", "account"],
  // Where a club's news goes, who may see the club and who is in it are not for a token that was made to play.
  [/^\/v1\/clubs\/[^/]+\/webhooks(\/|$)/, "account", "account"],
  [/^\/v1\/clubs\/[^/]+(\/invitations|\/members\/[^/]+)?$/, "read", "account"],
  [/^\/v1\/(clubs|seasons)(\/|$)/, "read", "play"],
];

/** The scope that a route needs, which the OpenAPI document states too. There is no default, so a new route must be given one. */
export function scopeFor(method: string, path: string): Scope {
  const rule = SCOPES.find(([pattern]) => pattern.test(path));
  if (!rule) throw new Error(`No scope is set for ${path}.`);
  const [, toRead, toWrite] = rule;
  return method === "GET" || method === "HEAD" ? toRead : toWrite;
}
