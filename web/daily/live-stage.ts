import { createEffect, createSignal, untrack } from "solid-js";
import type { DailyStage } from "../../schema/api/daily.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { RulesetId } from "../../schema/rulesets.ts";
import { get } from "../network/api.ts";
import { loadRulesets } from "../network/catalogue.ts";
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

/** A stage with as many pages of its board as `limit` asks for. */
async function fetchStage({ ruleset, date, limit }: StageQuery, after = ""): Promise<DailyStage> {
  const size = Math.min(limit, LIMITS.gamesPerPage);
  const query = new URLSearchParams({ ruleset, limit: String(size), after, ...(date && { date }) });
  const stage = await get<DailyStage>(`/daily?${query}`);
  if (size === limit || !stage.next) return stage;
  const rest = await fetchStage({ ruleset, date: stage.date, limit: limit - size }, stage.next);
  return { ...rest, leaderboard: [...stage.leaderboard, ...rest.leaderboard] };
}

/** A daily stage, kept up to date for as long as the component lives. */
export function liveStage(query: () => StageQuery, pace: Pace = GENTLE): LiveStage {
  const [stage, setStage] = createSignal<DailyStage>();
  const [trouble, setTrouble] = createSignal<string | null>(null);
  let fetches = 0;
  const reload = poll(async () => {
    // A slow answer must not replace that of a later request, which may be for another day.
    const own = ++fetches;
    try {
      const [fetched] = await Promise.all([fetchStage(untrack(query)), loadRulesets()]);
      if (own !== fetches) return "same";
      setStage(fetched);
      setTrouble(null);
    } catch (error) {
      if (own === fetches) setTrouble(messageOf(error));
    }
    return "same";
  }, pace);
  createEffect(
    () => `${JSON.stringify(query())} ${session()?.token}`,
    () => queueMicrotask(reload),
    { defer: true },
  );
  return { stage, trouble, reload };
}

/** The page of one day's stage. */
export const stagePath = ({ ruleset, date }: Pick<DailyStage, "ruleset" | "date">): string =>
  `/daily/${ruleset}?date=${date}`;
