import type { Ruleset } from "../ruleset.ts";
import { champion } from "./bots/champion.ts";
import { novice } from "./bots/novice.ts";
import { steady } from "./bots/steady.ts";
import { daily } from "./daily.ts";
import { mail } from "./mail/index.ts";
import { read } from "./reading/read.ts";
import { vocabulary } from "./reading/vocabulary.ts";
import { withReplayDetails } from "./replay.ts";
import { analyse } from "./rules/analysis.ts";
import { type TourTypes, tour } from "./rules/ruleset.ts";
import { lookBack, tell } from "./rules/story.ts";

export const tourRuleset: Ruleset<TourTypes> = {
  rules: tour,
  reader: { vocabulary, read },
  narrator: {
    tell: (events, view) => withReplayDetails(tell(events, view), events),
    lookBack,
    courses: (state) => state.stages,
  },
  analyser: { analyse },
  bots: { novice, steady, champion },
  mail,
  daily,
};
