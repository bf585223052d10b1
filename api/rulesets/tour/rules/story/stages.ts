import { JERSEY_ORDER, JERSEY_RULES } from "../../../../../schema/tour/jerseys.ts";
import { describeStretch } from "../../../../../schema/tour/weather-words.ts";
import { counted, listOf } from "../../../../../schema/words.ts";
import type { BeatDraft } from "../../../../engine/beats.ts";
import { riderOf } from "../../../common/riders.ts";
import { TEAMS } from "../teams.ts";
import { beatAbout, type EventOf, type Memory, nameOf } from "./memory.ts";

// What comes before and after the riding: a stage's start, its weather, who rests, and what was won.

export function tellStart(memory: Memory, { stage, riders }: EventOf<"stage-started">): BeatDraft[] {
  const { view } = memory;
  const name = view.stages[stage - 1]?.name;
  if (view.format.season) return [{ kind: "stage", text: `Race ${stage}: ${name}` }];
  const weakened = riders.filter(
    ({ rider, ratings }) => ratings.resilience < riderOf(view, rider).printed.resilience,
  );
  return [
    { kind: "stage", text: view.stages.length > 1 ? `Stage ${stage}: ${name}` : `Classic: ${name}` },
    ...weakened.map(({ rider }) =>
      beatAbout(memory, rider, "cracked in the last stage, and starts with 1 less resilience", {
        rule: "cracked",
      }),
    ),
  ];
}

export function tellWeatherDrawn({ weather }: EventOf<"weather-drawn">): BeatDraft[] {
  return weather.map((stretch) => ({
    text: describeStretch(stretch),
    rule: stretch.kind === "fair" ? null : stretch.kind,
  }));
}

export function tellRests(memory: Memory, { riders: resting }: EventOf<"riders-rested">): BeatDraft[] {
  const tired = Array.from(memory.resilience).flatMap(([id, resilience]) => {
    const { bib, printed } = riderOf(memory.view, id);
    const lost = printed.resilience - resilience;
    return lost > 0 && !resting.includes(id) ? `${bib} by ${lost}` : [];
  });
  return [
    { text: `Sitting this race out: ${listOf(resting.map((id) => nameOf(memory, id)))}.`, rule: "rest" },
    ...(tired.length > 0
      ? [{ text: `Tired, and short of resilience: ${listOf(tired)}.`, rule: "rest" }]
      : []),
  ];
}

export function tellDecided({ view }: Memory, { winner }: EventOf<"classic-decided">): BeatDraft {
  const team = TEAMS[winner]?.team;
  const isFirstAcross = view.format.win === "first";
  return {
    text: `${team} can no longer be beaten ${isFirstAcross ? "to the finish" : "on points"}, so the riders ride in.`,
    rule: isFirstAcross ? "first" : "points",
  };
}

function tellJerseys(memory: Memory, { jerseys, last }: EventOf<"stage-finished">): BeatDraft[] {
  return JERSEY_ORDER.flatMap((jersey) => {
    const holder = jerseys[jersey];
    if (!holder) return [];
    const { name, bonus } = JERSEY_RULES[jersey];
    const team = TEAMS[riderOf(memory.view, holder).seat]?.team;
    const predicate = last
      ? `wins the ${name.toLowerCase()} jersey, and ${bonus} points for ${team}`
      : `holds the ${name.toLowerCase()} jersey, worth ${bonus} points at the end`;
    return beatAbout(memory, holder, predicate, { rule: "jerseys" });
  });
}

export function tellFinish(memory: Memory, event: EventOf<"stage-finished">): BeatDraft[] {
  const seat = event.ranking?.[0];
  if (seat !== undefined) {
    const points = counted(memory.view.stagePoints[event.stage - 1]?.[seat] ?? 0, "point");
    return [{ text: `${TEAMS[seat]?.team} wins race ${event.stage}, with ${points}.`, seat }];
  }
  const [first] = event.times;
  return first ? [beatAbout(memory, first.rider, "wins the stage"), ...tellJerseys(memory, event)] : [];
}
