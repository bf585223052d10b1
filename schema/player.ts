import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { lineOfText } from "./text.ts";

const Name = lineOfText("name", LIMITS.nameCharacters).meta({
  description: "In any script. Surrounding space is dropped.",
  example: "Anaïs",
});

export const NewPlayer = z
  .strictObject({
    name: Name,
    email: z
      .string()
      .trim()
      .max(254)
      .regex(/^[^\s@]+@[^\s@]+$/, "That is not an email address.")
      .nullish()
      .meta({
        description: "Kept as an unconfirmed claim. No mail goes to it.",
        example: "anais@example.org",
      }),
  })
  .meta({ id: "NewPlayer" });
export type NewPlayer = z.infer<typeof NewPlayer>;

export const Player = z.object({ id: z.string(), name: z.string() }).meta({ id: "Player" });
export type Player = z.infer<typeof Player>;

export const Session = z
  .object({
    player: Player,
    token: z.string().describe("Shown once. Send it as `Authorization: Bearer TOKEN`."),
  })
  .meta({ id: "Session" });
export type Session = z.infer<typeof Session>;
