import { offers, targets } from "../../board/tour/choices.ts";
import type { View } from "../../schema/tour/contract.ts";
import type { RulesetPage } from "../ruleset-page.ts";
import { Offer } from "./Choices.tsx";
import { Briefing, Holdings } from "./Orders.tsx";
import { Standings } from "./Standings.tsx";

const REASONS: RulesetPage["reasons"] = {
  break: [
    "A break-away rolls 5 to 7 in place of 2 to 4, and spends 1 power on the flat or 1 mountain uphill.",
    "a-round",
  ],
  sprint: ["A sprint adds his sprint rating to the roll, and spends 1 of it.", "a-round"],
  barging: ["A rider may go through others, with a one in six chance of a crash for each.", "barging"],
  crash: ["A second roll decides the cost of a crash: one or two turns, or the race.", "barging"],
  points: ["Sprint and summit lines pay 6, 4 and 2. The finish pays 10, 8, 6, 4, 2 and 1.", "scoring"],
  hearts: [
    "With nobody touching him in front, a rider's heart goes from green to yellow to red, and then he loses 1 resilience.",
    "the-end-of-the-round",
  ],
};

export const tour: RulesetPage<View> = {
  Briefing,
  offers,
  Offer,
  instant: ["review", "effort"],
  targets,
  Holdings,
  Standings,
  reasons: REASONS,
  async manual() {
    const [rules, orders] = await Promise.all([
      import("../../docs/tour.md"),
      import("../../docs/tour-orders.md"),
    ]);
    return rules.default + orders.default;
  },
};
