import { clockText } from "../../../board/clock-words.ts";
import type { Visibility } from "../../../schema/api/game.ts";
import type { RematchOffer, Terms } from "../../../schema/api/rematch.ts";
import { markedName } from "../../../schema/program-mark.ts";
import { listOf } from "../../../schema/words.ts";
import { isSame } from "../../engine/rematch.ts";
import type { SetupRules } from "../../engine/ruleset.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";

const AUDIENCES: Readonly<Record<Visibility, string>> = {
  public: "Everyone can watch.",
  unlisted: "Anyone with the link can watch.",
  private: "Only the players can watch.",
};

/** What is new in a rematch, a sentence for each difference. */
export function describeChanges(rules: SetupRules, before: Terms, after: Terms): string[] {
  const sentencesOf = ({ setup, clock, visibility, rated }: Terms): string[] => [
    ...rules.describeOptions(setup),
    `Clock: ${clockText(clock?.seconds ?? null)}.`,
    AUDIENCES[visibility],
    rated ? "It is rated." : "It is not rated.",
  ];
  const old = sentencesOf(before);
  const names = after.setup.stages.map(({ name }) => name);
  const isSameRoad = isSame(rules.optionsOf(before.setup).stages, rules.optionsOf(after.setup).stages);
  return [
    ...(isSameRoad ? [] : [`${names.length > 1 ? "Courses" : "Course"}: ${listOf(names)}.`]),
    ...sentencesOf(after).filter((sentence) => !old.includes(sentence)),
  ];
}

export function rematchBlocks(offer: RematchOffer | null | undefined): Block[] {
  const changes = offer?.changes ?? [];
  return [
    {
      text: offer?.by
        ? `${markedName({ name: offer.by, program: offer.byProgram })} has asked for a rematch.`
        : "You are asked for a rematch.",
      tone: "lead",
    },
    ...(changes.length > 0
      ? [{ text: "It differs from this race:" }, { list: changes }]
      : [{ text: "It is set up as this race was." }]),
    { text: 'Your seat is kept for you. To take it, reply "rematch", or open the race.' },
  ];
}
