import type { RulesetId } from "../schema/rulesets.ts";
import type { Drawing } from "../web/board/layout.ts";
import * as flammeRougeDrawing from "../web/flamme-rouge/board.ts";
import * as tourDrawing from "../web/tour/board.ts";
import type { Bots } from "./bots/bot.ts";
import { champion as flammeRougeChampion } from "./bots/flamme-rouge/champion.ts";
import { novice as flammeRougeNovice } from "./bots/flamme-rouge/novice.ts";
import { steady as flammeRougeSteady } from "./bots/flamme-rouge/steady.ts";
import { champion as tourChampion } from "./bots/tour/champion.ts";
import { novice as tourNovice } from "./bots/tour/novice.ts";
import { steady as tourSteady } from "./bots/tour/steady.ts";
import { section as flammeRougeMail } from "./mail/flamme-rouge/section.ts";
import type { MailSection } from "./mail/section.ts";
import { section as tourMail } from "./mail/tour/section.ts";
import { flammeRouge } from "./rules/flamme-rouge/ruleset.ts";
import type { Ruleset } from "./rules/ruleset.ts";
import { tour } from "./rules/tour/ruleset.ts";

export interface Registered {
  rules: Ruleset;
  bots: Bots;
  drawing: Drawing;
  mail: MailSection;
}

/** The server's registry: the only file outside a ruleset's own folders that names one. */
const RULESETS: Readonly<Record<RulesetId, Registered>> = {
  "flamme-rouge": {
    rules: flammeRouge,
    bots: { novice: flammeRougeNovice, steady: flammeRougeSteady, champion: flammeRougeChampion },
    drawing: flammeRougeDrawing,
    mail: flammeRougeMail,
  },
  tour: {
    rules: tour,
    bots: { novice: tourNovice, steady: tourSteady, champion: tourChampion },
    drawing: tourDrawing,
    mail: tourMail,
  },
};

export const allRulesets = (): Registered[] => Object.values(RULESETS);

export function isRulesetId(id: string): id is RulesetId {
  return Object.hasOwn(RULESETS, id);
}

export function rulesetOf(id: string): Registered {
  if (!isRulesetId(id)) throw new Error(`This version has no ruleset "${id}".`);
  return RULESETS[id];
}
