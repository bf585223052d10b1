import { z } from "zod";
import { Email } from "./player.ts";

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

export const SignIn = z
  .strictObject({ code: z.string().max(500).describe("The end of a mailed link, or the whole link.") })
  .meta({ id: "SignIn" });
