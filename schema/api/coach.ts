import { z } from "zod";

const WinChance = z.number().min(0).max(1);

export const AdvisedChoice = z
  .object({
    id: z.string(),
    label: z.string(),
    winChance: WinChance.describe("From 0 to 1, if every seat rides on as `steady` would."),
    reason: z.string().describe("What the search measured of this choice, in a few words."),
    actions: z.array(z.string()).optional().describe("The ids of actions to send before the choice."),
    cost: WinChance.describe("How far it is behind the best choice; 0 if that is within the search's noise."),
  })
  .meta({ id: "AdvisedChoice" });
export type AdvisedChoice = z.infer<typeof AdvisedChoice>;

const ChanceOf = z
  .enum(["race", "stage"])
  .describe("What the chances are of winning. In a game of several stages, it is the stage.");

const WhenAsked = {
  decision: z.string(),
  prompt: z.string(),
  round: z.int().describe("0 before the start."),
};

export const Advice = z
  .object({
    ...WhenAsked,
    stage: z.int(),
    chanceOf: ChanceOf,
    choices: z.array(AdvisedChoice).describe("Every choice, the best first."),
  })
  .meta({ id: "Advice" });
export type Advice = z.infer<typeof Advice>;

export const JudgedDecision = z
  .object({
    ...WhenAsked,
    missed: z.boolean().describe("Whether a bot made the choice, in your absence."),
    made: AdvisedChoice.describe("The choice that was made, with the orders that stood at the time."),
    best: AdvisedChoice,
    usualChance: WinChance.describe("The chance after the choice that `steady` would have made."),
    gain: WinChance.describe("How far `made` is ahead of that; 0 if that is within the search's noise."),
  })
  .meta({ id: "JudgedDecision" });
export type JudgedDecision = z.infer<typeof JudgedDecision>;

export const DebriefPage = z
  .object({
    stage: z.int(),
    chanceOf: ChanceOf,
    won: z
      .boolean()
      .nullable()
      .describe("Whether you won the race or the stage; null if it was not finished."),
    total: z.int().describe("How many decisions you made in the stage."),
    decisions: z.array(JudgedDecision).describe("The next few, in the order in which they were made."),
    next: z.string().nullable().describe("Send this as `after` for the next page. Null on the last."),
  })
  .meta({ id: "DebriefPage" });
export type DebriefPage = z.infer<typeof DebriefPage>;
