import { offers, targets } from "../../board/tour/choices.ts";
import { scoreOf, termsOf, verdictOf } from "../../board/tour/standings.ts";
import type { View } from "../../schema/tour/contract.ts";
import type { RulesetPage } from "../ruleset-page.ts";
import { Offer } from "./Choices.tsx";
import { Conditions } from "./Conditions.tsx";
import { Briefing, Holdings } from "./Orders.tsx";
import { REASONS } from "./reasons.ts";
import { Standings } from "./Standings.tsx";

export const tour: RulesetPage<View> = {
  Briefing,
  offers,
  Offer,
  instant: ["review", "effort"],
  aboutOrders: ["review"],
  targets,
  Holdings,
  Standings,
  Conditions,
  terms: termsOf,
  score: scoreOf,
  verdict: verdictOf,
  reasons: REASONS,
  async lesson() {
    const [{ lesson }] = await Promise.all([import("./lesson.ts"), import("./lesson.css")]);
    return lesson;
  },
  key: async () => (await import("./key.tsx")).key,
  async manual() {
    const [rules, orders] = await Promise.all([
      import("../../docs/tour.md"),
      import("../../docs/tour-orders.md"),
    ]);
    return rules.default + orders.default;
  },
};
