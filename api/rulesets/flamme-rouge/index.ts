import type { Ruleset } from "../ruleset.ts";
import { champion } from "./bots/champion.ts";
import { novice } from "./bots/novice.ts";
import { steady } from "./bots/steady.ts";
import { coach } from "./coach/coach.ts";
import { daily } from "./daily.ts";
import { generate } from "./generator/index.ts";
import { mail } from "./mail/index.ts";
import { read } from "./reading/read.ts";
import { vocabulary } from "./reading/vocabulary.ts";
import { analyse } from "./rules/analysis.ts";
import { type FlammeRougeTypes, flammeRouge } from "./rules/ruleset.ts";
import { tell } from "./rules/story.ts";

export const flammeRougeRuleset: Ruleset<FlammeRougeTypes> = {
  rules: flammeRouge,
  reader: { vocabulary, read },
  narrator: { tell, courses: (state) => state.stages },
  analyser: { analyse },
  generator: { generate },
  bots: { novice, steady, champion },
  coach,
  mail,
  daily,
};
