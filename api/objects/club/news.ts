import type { Database } from "../../platform/database.ts";
import { roomForFanOut } from "../../platform/open-files.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import type { EndedDay, ObjectEnv } from "../calls.ts";
import { playerObject } from "../stubs.ts";
import { CALL, newsOutbox } from "./outbox.ts";
import { findMember, presentMembers, readClub } from "./roster.ts";
import { findSeason } from "./season/rows.ts";
import type { Store } from "./store.ts";
import { queueWebhooksForNews } from "./webhooks.ts";

// Passing a season's news on. It grows with the club, so it is kept out of the transaction that stores a result.

/** Members who have yet to hear that a race day has ended. Each one's own object decides whether and when to mail her. */
const endedDayOutbox = new Outbox<EndedDay>("ended-day");

function tellMembers(db: Database, seasonId: string, day: number): void {
  const body = { clubId: readClub(db).id, seasonId, day };
  for (const { playerId: to } of presentMembers(db))
    endedDayOutbox.add(db, { to, key: `${to}/${seasonId}/${day}`, body });
}

/** An item is dropped in the transaction that passes it on, so nothing is announced twice. */
export const newsHandler = (store: Store, env: ObjectEnv): OutboxHandler =>
  newsOutbox.handledBy({
    ...CALL,
    async deliver({ to: seasonId, key, body: news }) {
      const { db } = store;
      const season = findSeason(db, seasonId);
      if (!season) return;
      db.transaction(() => {
        queueWebhooksForNews(db, env.PUBLIC_URL, news, () => store.sharedSeason(season));
        if (news.type === "day.ended") tellMembers(db, seasonId, news.day);
        newsOutbox.drop(db, [key]);
      });
    },
  });

export const endedDayHandler = (db: Database, env: ObjectEnv): OutboxHandler =>
  endedDayOutbox.handledBy({
    ...CALL,
    async deliver({ to, body }) {
      if (!findMember(db, to)?.role) return;
      await roomForFanOut(env, to);
      await playerObject(env, to).noteEndedDay(body);
    },
  });
