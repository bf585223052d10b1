import type { ClubPayload, ClubTopic } from "../../../schema/api/club-webhooks.ts";
import type { Database } from "../../platform/database.ts";
import { must, refuse } from "../../platform/outcome.ts";
import { timestamp } from "../../platform/time.ts";
import { HookList } from "../webhooks/hook-list.ts";
import { enqueue, liveHooks } from "../webhooks/hooks.ts";
import type { SeasonNews } from "./outbox.ts";
import { leadersOf } from "./season/results.ts";
import type { SharedSeason } from "./season/view.ts";

// What a club's webhooks are told of its seasons.

export const clubHooks = new HookList<ClubTopic>(
  "club",
  refuse("not-found", "The club has no webhook with this id.", "webhook"),
);

function payloadOf(news: SeasonNews, season: SharedSeason, site: string): ClubPayload {
  const { id, name, club, status, raceDays, standings } = season;
  const about = {
    club,
    season: { id, name, raceDays: raceDays.length },
    url: new URL(`/seasons/${id}`, site).href,
  };
  const head = { timestamp: timestamp(Date.now()) };
  const lines = standings.map(({ rank, player, points, rose }) => ({ rank, player, points, rose }));
  switch (news.type) {
    case "day.started": {
      const { day, courses, final, games } = must(raceDays[news.day - 1], "a race day");
      const tables = games.map(({ id, table, seats }) => ({
        id,
        table,
        players: seats.map(({ player }) => player),
      }));
      return { type: news.type, ...head, data: { ...about, day, courses, final, tables } };
    }
    case "day.ended": {
      const scored = lines.map((line, index) => ({
        ...line,
        dayPoints: standings[index]?.days[news.day - 1]?.points ?? null,
      }));
      return { type: news.type, ...head, data: { ...about, day: news.day, standings: scored } };
    }
    case "season.over": {
      const cancelled = status === "cancelled";
      const winners = cancelled ? [] : leadersOf(standings).map(({ player }) => player);
      return { type: news.type, ...head, data: { ...about, cancelled, winners, standings: lines } };
    }
  }
}

/** `seasonOf` is called only if a webhook wants the news. */
export function queueWebhooksForNews(
  db: Database,
  publicUrl: string | null | undefined,
  news: SeasonNews,
  seasonOf: () => SharedSeason,
): void {
  for (const hook of liveHooks(db).filter(({ events }) => events.includes(news.type)))
    enqueue(db, hook, payloadOf(news, seasonOf(), publicUrl || hook.site));
}
