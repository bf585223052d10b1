import { Session } from "../../../schema/api/player.ts";
import { LinkRequest, SignIn } from "../../../schema/api/sign-in.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { LINK_SPENT } from "../../objects/address/links.ts";
import { addressObject } from "../../objects/stubs.ts";
import { hashOf, issuerOf } from "../../platform/credentials.ts";
import { callObject, callPlayer } from "../call-object.ts";
import { callerOf, forgetTokensOf, TOKEN_NEEDED, TOKEN_OPTIONAL, tokenHolderOf } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { limitStrictly } from "../middleware/rate-limits.ts";
import { problems, Refused, unwrap } from "../problem.ts";
import { json, router } from "../router.ts";
import { sendLink, sendLinkForTurnKey } from "../sign-in-links.ts";
import { siteForMail } from "../site.ts";

const tags = ["Signing in"];

export const sessions = router();

sessions.openapi(
  {
    method: "post",
    path: "/v1/sign-in-links",
    operationId: "requestLink",
    summary: "Have a link mailed to an address",
    description: `The answer is the same whether or not the address is known. With a token, this also claims the address, which is how to add or change yours. With \`turnKey\`, the link goes to the address that the key was mailed to, which is neither claimed nor told. A link works once, within ${LIMITS.linkHours} hours.`,
    tags,
    security: TOKEN_OPTIONAL,
    request: {
      body: { ...json(LinkRequest, "The address, or a turn key that was mailed to it."), required: true },
    },
    responses: {
      202: { description: "A mail is on its way." },
      ...problems("unauthenticated", "not-found", "too-many-requests", "no-mail", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const caller = await callerOf(c);
    unwrap(siteForMail(c));
    await limitStrictly(c, "mailByIp");
    const { email, turnKey = "" } = c.req.valid("json");
    if (email) unwrap(await sendLink(c, email, caller?.id ?? null));
    else unwrap(await sendLinkForTurnKey(c, turnKey));
    return c.body(null, 202);
  },
);

sessions.openapi(
  {
    method: "post",
    path: "/v1/sessions",
    operationId: "signIn",
    summary: "Use a mailed link",
    description:
      "It confirms the address, and signs you in to the account that has it. Send your present token if you have one: without the claimant's, confirming revokes that account's earlier tokens. A guest who signs in to another account takes her games along, and her own token ends.",
    tags,
    security: TOKEN_OPTIONAL,
    request: { body: { ...json(SignIn, "The code in `/sign-in/CODE`."), required: true } },
    responses: {
      200: json(Session, "The player, and a new token."),
      ...problems("unauthenticated", "link-spent", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const caller = await callerOf(c);
    const code = /(\w+\.\w+)\W*$/.exec(c.req.valid("json").code.toLowerCase())?.[1] ?? "";
    const id = issuerOf(c.env, "address", code);
    if (!id) throw new Refused(LINK_SPENT);
    const session = unwrap<Session>(
      await callObject(() => addressObject(c.env, id).redeem(hashOf(code), caller?.id ?? null)),
    );
    if (caller && caller.id !== session.player.id)
      await callPlayer(c.env, caller.id, (guest) => guest.close(session.player));
    for (const changed of [session.player, caller]) if (changed) forgetTokensOf(changed.id);
    return c.json(session, 200);
  },
);

const SIGN_OUTS = [
  ["/v1/sessions/current", "signOut", "Revoke the token that you send"],
  ["/v1/sessions", "signOutEverywhere", "Revoke all your tokens, webhooks and unused links"],
] as const;

for (const [path, operationId, summary] of SIGN_OUTS) {
  sessions.openapi(
    {
      method: "delete",
      path,
      operationId,
      summary,
      description: "Without a token or a confirmed address, there is no way back into an account.",
      tags,
      security: TOKEN_NEEDED,
      responses: { 204: { description: "You are signed out." }, ...problems("unauthenticated") },
    },
    async (c) => {
      const { player, tokenId } = await tokenHolderOf(c);
      await callPlayer(c.env, player.id, (own) =>
        operationId === "signOut" ? own.revokeToken(tokenId) : own.signOutEverywhere(),
      );
      forgetTokensOf(player.id);
      return c.body(null, 204);
    },
  );
}
