import type { Preferences } from "../../schema/preferences.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import type { Rules } from "./ruleset.ts";
import type { Snapshot } from "./snapshot.ts";

/** The actions to take for a player whose presets were `before`: one for each that differs. So what she has since done in this game stands. */
export function presetActions(
  { info }: Rules,
  before: Preferences | undefined,
  after: Preferences | undefined,
): string[] {
  return info.presets.flatMap(({ id, actions }) => {
    const [was, is] = [before, after].map((each) => each?.presets[info.id]?.[id] ?? actions[0]?.id);
    return is === undefined || is === was ? [] : is;
  });
}

/** The events of taking a preset action; none if it is in effect, or not on offer in this game. */
export function eventsOfPreset(rules: Rules, snapshot: Snapshot, seat: number, action: string): GameEvent[] {
  const events = snapshot.status === "racing" ? rules.act(snapshot.state, seat, action) : null;
  return events?.ok && events.value.length > 0
    ? [{ type: "action-taken", seat, action }, ...events.value]
    : [];
}
