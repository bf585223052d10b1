import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { Next } from "./game.ts";
import { lineOfText } from "./text.ts";

export const Scope = z.enum(["read", "play", "account"]).meta({
  id: "Scope",
  description:
    "`read`: see games, with your secrets, and clubs; every token may. `play`: create, join, move and talk, and run or ride a club's seasons. `account`: settings, tokens, webhooks and deletion, and a club's settings, invitations and members.",
});
export type Scope = z.infer<typeof Scope>;

/** A token's use is stored no more often than this, so that reading seldom costs a write. */
export const USE_NOTED_MINUTES = 10;

export const NewToken = z
  .strictObject({
    name: lineOfText("name", LIMITS.nameCharacters),
    scopes: z.array(Scope).min(1, "Give at least one scope.").max(9),
  })
  .meta({ id: "NewToken" });
export type NewToken = z.infer<typeof NewToken>;

export const Token = z
  .object({
    id: z.string(),
    name: z.string(),
    kind: z
      .enum(["session", "program"])
      .describe("A `session` came from signing up or in, and a `program` token from `POST /v1/me/tokens`."),
    device: z
      .string()
      .nullable()
      .describe(
        "A session's browser and system, such as `Firefox on Windows`. Null if it is not a browser's.",
      ),
    scopes: z.array(Scope),
    createdAt: z.iso.datetime(),
    lastUsedAt: z.iso
      .datetime()
      .nullable()
      .describe(`Right to within ${USE_NOTED_MINUTES} minutes. Null if no use has been noted.`),
    current: z.boolean().describe("Whether you sent it with this request."),
  })
  .meta({ id: "Token" });
export type Token = z.infer<typeof Token>;

export const CreatedToken = z
  .object({ ...Token.shape, token: z.string().describe("Shown once.") })
  .meta({ id: "CreatedToken" });
export type CreatedToken = z.infer<typeof CreatedToken>;

export const TokenList = z.object({ tokens: z.array(Token), next: Next }).meta({ id: "TokenList" });
export type TokenList = z.infer<typeof TokenList>;
