import { PAIRING } from "../../../schema/api/pairing.ts";
import { PairingCode } from "../../../schema/api/sign-in.ts";
import { callPlayer } from "../call-object.ts";
import { signedInPlayer, TOKEN_NEEDED } from "../middleware/auth.ts";
import { problems, unwrap } from "../problem.ts";
import { json, router } from "../router.ts";

const shared = { tags: ["Signing in"], security: TOKEN_NEEDED };

export const claim = router();

claim.openapi(
  {
    ...shared,
    method: "post",
    path: "/v1/me/claim/code",
    operationId: "createPairingCode",
    summary: "Get a code for confirming your address on another device",
    description: `Sent with the mailed link, it keeps your tokens and webhooks. It lasts ${PAIRING.minutes} minutes and ${PAIRING.tries} tries, and takes the place of any earlier code.`,
    responses: { 201: json(PairingCode, "The code."), ...problems("unauthenticated", "no-claim") },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    return c.json(unwrap<PairingCode>(await callPlayer(c.env, id, (own) => own.newPairingCode())), 201);
  },
);

claim.openapi(
  {
    ...shared,
    method: "delete",
    path: "/v1/me/claim",
    operationId: "withdrawClaim",
    summary: "Stop asking for an address",
    description:
      "The links that you had mailed to your `claimedEmail` stop working. A confirmed address stays.",
    responses: { 204: { description: "You claim no address." }, ...problems("unauthenticated") },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    await callPlayer(c.env, id, (own) => own.withdrawClaim());
    return c.body(null, 204);
  },
);
