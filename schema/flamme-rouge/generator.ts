import { z } from "zod";
import { GeneratorSeed } from "../common/generator.ts";

export const StageKind = z
  .enum(["flat", "cobbled", "hilly", "mountain"])
  .describe(
    "`flat` has neither cobbles nor climbs. The others have two or three sectors: of cobbles, of short climbs, or of climbs with a long one last.",
  );
export type StageKind = z.infer<typeof StageKind>;

export const GeneratorRequest = z
  .strictObject({
    kind: StageKind,
    sets: z
      .array(z.enum(["base", "peloton"]))
      .max(2)
      .refine((sets) => sets.includes("base"), 'Every stage needs the bends and the finish of "base".')
      .default(["base"])
      .describe("The boxes whose tiles it may use: `base`, or `base` and `peloton`."),
    teams: z.int().default(4).describe("How many teams will ride it, dummies included."),
    breakAway: z
      .boolean()
      .nullable()
      .default(null)
      .describe("Whether tile 2 follows the start. Null: if `sets` has that tile."),
    seed: GeneratorSeed.optional(),
  })
  .meta({ id: "FlammeRougeGeneratorRequest" });
export type GeneratorRequest = z.infer<typeof GeneratorRequest>;
