import { createEffect, createSignal, untrack } from "solid-js";
import type { DailyStage } from "../../schema/api/daily.ts";
import type { RulesetId } from "../../schema/rulesets.ts";
import { get } from "../network/api.ts";
import { loadRulesets, rulesets } from "../network/catalogue.ts";
import { poll } from "../network/poll.ts";
import { GENTLE, type Pace } from "../network/poller.ts";
import { session } from "../storage/session.ts";
import { messageOf } from "../ui/attempt.ts";

export interface StageQuery {
  ruleset: RulesetId;
  /** Today if it is left out. */
  date?: string;
  /** How many of the board's results to fetch. */
  limit: number;
}

export interface LiveStage {
  stage(): DailyStage | undefined;
  trouble(): string | null;
  reload(): void;
}

export const gameName = (id: RulesetId): string => rulesets().find((info) => info.id === id)?.name ?? "";

/** A daily stage, kept up to date for as long as the component lives. */
export function liveStage(query: () => StageQuery, pace: Pace = GENTLE): LiveStage {
  const [stage, setStage] = createSignal<DailyStage>();
  const [trouble, setTrouble] = createSignal<string | null>(null);
  const path = (): string => {
    const { ruleset, date, limit } = query();
    return `/daily?${new URLSearchParams({ ruleset, limit: String(limit), ...(date && { date }) })}`;
  };
  const reload = poll(async () => {
    try {
      const [fetched] = await Promise.all([get<DailyStage>(untrack(path)), loadRulesets()]);
      setStage(fetched);
      setTrouble(null);
    } catch (error) {
      setTrouble(messageOf(error));
    }
    return "same";
  }, pace);
  createEffect(
    () => `${path()} ${session()?.token}`,
    () => queueMicrotask(reload),
    { defer: true },
  );
  return { stage, trouble, reload };
}

/** The page of one day's stage. */
export const stagePath = ({ ruleset, date }: Pick<DailyStage, "ruleset" | "date">): string =>
  `/daily/${ruleset}?date=${date}`;
