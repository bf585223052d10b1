import type { OutboxHandler } from "../../platform/outbox/outbox.ts";
import type { ObjectEnv } from "../calls.ts";
import { CALL, newsOutbox } from "./outbox.ts";
import { findSeason } from "./season/rows.ts";
import type { Store } from "./store.ts";
import { queueWebhooksForNews } from "./webhooks.ts";

// Passing a season's news on. It grows with the club, so it is kept out of the transaction that stores a result.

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
        newsOutbox.drop(db, [key]);
      });
    },
  });
