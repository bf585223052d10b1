import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { IsProgram } from "./player.ts";
import { SeatNumber } from "./seat.ts";
import { lineOfText } from "./text.ts";

const To = SeatNumber.nullable().describe("The one seat that it is for, or null for the whole table.");

export const NewMessage = z
  .strictObject({
    text: lineOfText("message", LIMITS.messageCharacters).meta({
      example: "I'll lead this round if you take the next.",
    }),
    to: To.default(null),
    toHolder: z
      .int()
      .min(0)
      .optional()
      .describe(
        "The length of that seat's `formerPlayers`, as you saw it. The message is then refused if the seat has changed hands since.",
      ),
  })
  .meta({ id: "NewMessage" });
export type NewMessage = z.infer<typeof NewMessage>;

export const Message = z
  .object({
    seq: z.int().describe("Counts the messages that you may read, from 1."),
    seat: SeatNumber,
    name: z.string().describe("Of the player who wrote it, who may have left the seat since."),
    program: IsProgram,
    to: To,
    text: z.string(),
    at: z.iso.datetime(),
  })
  .meta({ id: "Message" });
export type Message = z.infer<typeof Message>;

export const ReadMark = z
  .strictObject({ seq: z.int().min(0).describe("The `seq` of the last message that you have read.") })
  .meta({ id: "ReadMark" });

export const MessagePage = z
  .object({ messages: z.array(Message), more: z.boolean() })
  .meta({ id: "MessagePage" });
export type MessagePage = z.infer<typeof MessagePage>;
