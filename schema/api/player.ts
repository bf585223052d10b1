import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { lineOfText } from "./text.ts";

export const Name = lineOfText("name", LIMITS.nameCharacters).meta({
  description: "In any script. Surrounding space is dropped.",
  example: "Anaïs",
});

const ADDRESS = /^[\p{L}\p{N}!#$%&'*+/=?^_`{|}~.-]+@[a-z0-9-]+(\.[a-z0-9-]+)*$/u;

/** Takes the address out of what was pasted, such as `Ana <ANA@example.org>`, and spells its domain in ASCII. */
function standardAddress(pasted: string): string {
  const text = pasted
    .slice(0, 1000)
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase();
  const bare = (/<([^<>]*)>$/.exec(text)?.[1] ?? text).replace(/^mailto:|[.,;]$/g, "");
  return bare.replace(/@([\p{L}\p{N}.-]+)$/u, (typed, domain) =>
    /^[\w.-]+$/.test(domain) ? typed : `@${URL.parse(`http://${domain}`)?.hostname ?? domain}`,
  );
}

export const Email = z
  .string()
  .overwrite(standardAddress)
  .max(254)
  .refine((address) => ADDRESS.test(address), "That is not an email address.")
  .meta({ description: "Case and surrounding space are ignored.", example: "anais@example.org" });

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const TimeZone = z
  .string()
  .trim()
  .max(LIMITS.idCharacters)
  .refine(isTimeZone, "That is not a time zone. Name one like Europe/Paris.")
  .meta({ description: "An IANA name. Mail gives times in it.", example: "Europe/Paris" });

export const NewPlayer = z
  .strictObject({
    name: Name,
    email: z
      .union([Email, z.literal("")], "That is not an email address.")
      .nullish()
      .describe("It is sent a link. No other mail goes to it until that link is used."),
    timeZone: TimeZone.optional(),
  })
  .meta({ id: "NewPlayer" });
export type NewPlayer = z.infer<typeof NewPlayer>;

export const IsProgram = z
  .boolean()
  .optional()
  .describe("True for an account that has declared itself a program, and otherwise left out.");

export const Player = z
  .object({ id: z.string(), name: z.string(), program: IsProgram })
  .meta({ id: "Player" });
export type Player = z.infer<typeof Player>;

export const Session = z
  .object({
    player: Player,
    token: z.string().describe("Shown once. Send it as `Authorization: Bearer TOKEN`."),
  })
  .meta({ id: "Session" });
export type Session = z.infer<typeof Session>;
