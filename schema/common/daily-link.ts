import { z } from "zod";

export const DailyDate = z.iso.date("Write a date as YYYY-MM-DD.").describe("A day in UTC.");

export const DailyLink = z
  .object({
    date: DailyDate,
    endsAt: z.iso
      .datetime()
      .describe("When its day is over. Until then the game is private and has no export."),
  })
  .meta({ id: "DailyLink", description: "Says that a game is a ride of a daily stage." });
export type DailyLink = z.infer<typeof DailyLink>;
