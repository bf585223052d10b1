import { offers, targets } from "../../board/flamme-rouge/choices.ts";
import { termsOf } from "../../board/flamme-rouge/terms.ts";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import type { RulesetPage } from "../ruleset-page.ts";
import { Holdings } from "./Cards.tsx";
import { Briefing, Offer } from "./Choices.tsx";
import { Conditions } from "./Conditions.tsx";
import { REASONS } from "./reasons.ts";
import { Standings } from "./Standings.tsx";

export const flammeRouge: RulesetPage<View> = {
  Briefing,
  offers,
  Offer,
  instant: ["rider", "bidder"],
  targets,
  Holdings,
  Standings,
  Conditions,
  terms: termsOf,
  reasons: REASONS,
  lesson: async () => (await import("./lesson.ts")).lesson,
  key: async () => (await import("./key.tsx")).key,
  manual: async () => (await import("../../docs/flamme-rouge.md")).default,
};
