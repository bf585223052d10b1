import { Session } from "../../../schema/api/player.ts";
import { LinkPreview, LinkRequest, MailedLink, SignIn, SignOutScope } from "../../../schema/api/sign-in.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { LINK_SPENT } from "../../objects/address/links.ts";
import { addressObject } from "../../objects/stubs.ts";
import { hashOf, issuerOf } from "../../platform/credentials.ts";
import { callObject, callPlayer } from "../call-object.ts";
import { deviceOf } from "../device.ts";
import type { Env } from "../env.ts";
import { callerOf, forgetTokensOf, TOKEN_NEEDED, TOKEN_OPTIONAL, tokenHolderOf } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { limitStrictly } from "../middleware/rate-limits.ts";
import { problems, Refused, unwrap } from "../problem.ts";
import { json, router } from "../router.ts";
import { sendLink, sendLinkForTurnKey } from "../sign-in-links.ts";
import { siteForMail } from "../site.ts";

const tags = ["Signing in"];

/** Finds the code in whatever was pasted, and the address that made it. */
function readLink(env: Env, pasted: string): { addressId: string; codeHash: string } {
  const code = /(\w+\.\w+)\W*$/.exec(pasted.toLowerCase())?.[1] ?? "";
  const addressId = issuerOf(env, "address", code);
  if (!addressId) throw new Refused(LINK_SPENT);
  return { addressId, codeHash: hashOf(code) };
}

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
    path: "/v1/sign-in-links/preview",
    operationId: "previewLink",
    summary: "See what a mailed link would do",
    description:
      "It changes nothing, and leaves the link unused. Send the token that you would use the link with.",
    tags,
    security: TOKEN_OPTIONAL,
    request: { body: { ...json(MailedLink, "The code in `/sign-in/CODE`."), required: true } },
    responses: {
      200: json(LinkPreview, "Whose address it is, and what is at stake."),
      ...problems("unauthenticated", "link-spent", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const caller = await callerOf(c);
    const { addressId, codeHash } = readLink(c.env, c.req.valid("json").code);
    const preview = await callObject(() =>
      addressObject(c.env, addressId).preview(codeHash, caller?.id ?? null),
    );
    return c.json(unwrap<LinkPreview>(preview), 200);
  },
);

sessions.openapi(
  {
    method: "post",
    path: "/v1/sessions",
    operationId: "signIn",
    summary: "Use a mailed link",
    description:
      "It confirms the address, and signs you in to the account that has it. Send your present token if you have one: without the claimant's token or her `pairingCode`, confirming revokes that account's earlier tokens and webhooks. A guest who signs in to another account takes her games along, and her own token ends, unless either account is a program.",
    tags,
    security: TOKEN_OPTIONAL,
    request: { body: { ...json(SignIn, "The code in `/sign-in/CODE`."), required: true } },
    responses: {
      200: json(Session, "The player, and a new token."),
      ...problems("unauthenticated", "link-spent", "wrong-pairing-code", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const caller = await callerOf(c);
    const { code, pairingCode = null } = c.req.valid("json");
    const { addressId, codeHash } = readLink(c.env, code);
    const user = { callerId: caller?.id ?? null, device: deviceOf(c.req.header("user-agent")), pairingCode };
    const session = unwrap<Session>(
      await callObject(() => addressObject(c.env, addressId).redeem(codeHash, user)),
    );
    if (caller && caller.id !== session.player.id)
      await callPlayer(c.env, caller.id, (guest) => guest.close(session.player));
    for (const changed of [session.player, caller]) if (changed) forgetTokensOf(changed.id);
    return c.json(session, 200);
  },
);

const signingOut = {
  method: "delete",
  description: "Without a token or a confirmed address, there is no way back into an account.",
  tags,
  security: TOKEN_NEEDED,
} as const;
const SIGNED_OUT = { 204: { description: "You are signed out." } };

sessions.openapi(
  {
    ...signingOut,
    path: "/v1/sessions/current",
    operationId: "signOut",
    summary: "Revoke the token that you send",
    responses: { ...SIGNED_OUT, ...problems("unauthenticated") },
  },
  async (c) => {
    const { player, tokenId } = await tokenHolderOf(c);
    await callPlayer(c.env, player.id, (own) => own.revokeToken(tokenId));
    forgetTokensOf(player.id);
    return c.body(null, 204);
  },
);

sessions.openapi(
  {
    ...signingOut,
    path: "/v1/sessions",
    operationId: "signOutEverywhere",
    summary: "Revoke all your tokens, webhooks and unused links",
    request: { query: SignOutScope },
    responses: { ...SIGNED_OUT, ...problems("unauthenticated", "invalid-input") },
  },
  async (c) => {
    const { player } = await tokenHolderOf(c);
    const keepsPrograms = c.req.valid("query").keep === "programs";
    await callPlayer(c.env, player.id, (own) => own.signOutEverywhere(keepsPrograms));
    forgetTokensOf(player.id);
    return c.body(null, 204);
  },
);
