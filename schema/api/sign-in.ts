import { z } from "zod";
import { PAIRING } from "./pairing.ts";
import { Email, Player } from "./player.ts";

export const LinkRequest = z
  .strictObject({
    email: Email.optional(),
    turnKey: z
      .string()
      .max(500)
      .optional()
      .describe(
        "In place of `email`: the KEY of a mailed `/turn/KEY` or `#mail=KEY` link, even of a turn that is over.",
      ),
  })
  .refine(({ email, turnKey }) => (email === undefined) !== (turnKey === undefined), {
    path: ["email"],
    message: "Give either email or turnKey.",
  })
  .meta({ id: "LinkRequest", example: { email: "anais@example.org" } });
export type LinkRequest = z.infer<typeof LinkRequest>;

export const PairingCode = z
  .object({ pairingCode: z.string().describe("Shown once."), expiresAt: z.iso.datetime() })
  .meta({ id: "PairingCode" });
export type PairingCode = z.infer<typeof PairingCode>;

export const MailedLink = z
  .strictObject({ code: z.string().max(500).describe("The end of a mailed link, or the whole link.") })
  .meta({ id: "MailedLink" });

export const SignIn = z
  .strictObject({
    ...MailedLink.shape,
    pairingCode: z
      .string()
      .max(50)
      .overwrite((typed) => typed.normalize("NFKC").replace(/[\s-]/g, ""))
      .refine(
        (code) => code.length === PAIRING.digits && /^\d+$/.test(code),
        `The code has ${PAIRING.digits} digits.`,
      )
      .optional()
      .meta({
        description:
          "From `POST /v1/me/claim/code`. It proves that the claimant is you, so that her tokens and webhooks are kept.",
        example: "204816",
      }),
  })
  .meta({ id: "SignIn" });
export type SignIn = z.infer<typeof SignIn>;

export const Access = z
  .object({
    devices: z.array(z.string().nullable()).describe("The `device` of each session."),
    programs: z.int().describe("The number of tokens made for programs."),
    webhooks: z.int(),
  })
  .meta({ id: "Access", description: "The ways into an account, and out of it." });
export type Access = z.infer<typeof Access>;

export const LinkPreview = z
  .object({
    email: z.string().describe("The address that the link was mailed to."),
    owner: z
      .union([Player, z.null()])
      .describe(
        "The account that has the address, to which the link signs in. Null if the link confirms it.",
      ),
    claimant: z
      .enum(["you", "other"])
      .nullable()
      .describe("Which account has asked for the address, if any. It does not get one that has an owner."),
    atRisk: z
      .union([Access, z.null()])
      .describe(
        "What the claimant loses if you use the link without a `pairingCode`. Null if none is needed.",
      ),
  })
  .meta({ id: "LinkPreview" });
export type LinkPreview = z.infer<typeof LinkPreview>;

export const SignOutScope = z.object({
  keep: z.enum(["programs"]).optional().describe("Keeps your webhooks, and the tokens made for programs."),
});
