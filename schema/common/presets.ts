import { z } from "zod";

export const Preset = z
  .object({
    id: z.string(),
    label: z.string(),
    actions: z
      .array(z.object({ id: z.string(), label: z.string() }))
      .describe("One of these is in effect at a time. Every game begins as if the first had been taken."),
  })
  .meta({
    id: "Preset",
    description: "A set of actions, of which an account may have one taken in every game.",
  });
export type Preset = z.infer<typeof Preset>;

/** The action that a player has chosen for each of a ruleset's presets, by the preset's id. */
export type ChosenPresets = Partial<Record<string, string>>;

export function chosenPresetsOf(presets: readonly Preset[]): z.ZodType<ChosenPresets, ChosenPresets> {
  const fields = presets.map(({ id, label, actions }) => {
    const chosen = z.enum(actions.map((action) => action.id));
    return [id, chosen.optional().describe(label)] as const;
  });
  return z.strictObject(Object.fromEntries(fields));
}
