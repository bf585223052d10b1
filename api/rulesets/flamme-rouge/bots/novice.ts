import type { Bot } from "../../../engine/bots/bot.ts";
import type { Chance } from "../../../engine/chance.ts";
import { must } from "../../../platform/outcome.ts";
import type { CardChoice } from "../rules/card-choices.ts";
import type { FlammeRougeTypes } from "../rules/ruleset.ts";

/** `choices` are cards, the lowest first. */
const mostlyHighest = (choices: readonly { id: string }[], chance: Chance): string =>
  must(choices.at(chance.below(4) === 0 ? chance.below(choices.length) : -1), "a card").id;

/** Leaves out any card that risks a crash on a single lane, unless all do. If a supply zone raises them all, the lowest will do. */
function cardsWorthPlaying(choices: readonly CardChoice[]): { id: string }[] {
  const cards = choices.flatMap(({ id, data }) => (data.type === "card" ? { id, ...data } : []));
  if (cards.every(({ effects }) => effects.includes("supply"))) return cards.slice(0, 1);
  const safe = cards.filter(
    ({ prospects }) => !(prospects.includes("may-crash") && prospects.includes("one-lane")),
  );
  return safe.length > 0 ? safe : cards;
}

/** The novice plays as people do in their first race: mostly its highest card, with no thought for shelter. */
export const novice: Bot<FlammeRougeTypes> = {
  choose({ question }, chance) {
    if (question.kind === "card") return mostlyHighest(cardsWorthPlaying(question.choices), chance);
    if (question.kind === "bid") return mostlyHighest(question.choices, chance);
    return must(question.choices[0], "a choice").id;
  },
};
