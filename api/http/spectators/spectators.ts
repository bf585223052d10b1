import type { Story, View } from "../../../schema/rulesets.ts";
import {
  type CachedView,
  cachedViewOf,
  cacheView,
  dropCachedView,
} from "../../objects/game/spectator-cache.ts";
import { ExpiringMap } from "../../platform/expiring-map.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import { callGame } from "../call-object.ts";
import type { Env } from "../env.ts";
import { isKnown } from "../middleware/etag.ts";
import { askOnce, FRESH_MS } from "./ask-once.ts";
import { hasSeen, parseCursor } from "./feed-cursor.ts";
import { freshStandings } from "./standings.ts";

const stories = new ExpiringMap<Story>(100);
const stages = new ExpiringMap<Story>(50);

function freshView(id: string): CachedView | undefined {
  const cached = cachedViewOf(id);
  return cached && Date.now() - cached.at < FRESH_MS ? cached : undefined;
}

/** A spectator's view, at most two seconds old. */
export function spectatorView(env: Env, id: string): Promise<CachedView> {
  const ask = async (): Promise<CachedView> => {
    const at = Date.now();
    const view = await callGame<View>(env, id, (game) => game.view(null)).catch((error) => {
      dropCachedView(id);
      throw error;
    });
    return cacheView(view, at);
  };
  return askOnce(id, (othersAsk) => (othersAsk ? cachedViewOf(id) : freshView(id)), ask);
}

export const spectate = async (env: Env, id: string): Promise<View> => (await spectatorView(env, id)).view;

/** A crowd asks for the same part of a story at the same moment, after each change. */
export async function spectateStory(env: Env, id: string, stage: number, after: number): Promise<Story> {
  const { seq, revision } = await spectate(env, id);
  const key = `${id}/${seq}/${revision}/${stage}/${after}`;
  return askOnce(
    key,
    () => stories.get(key),
    async () => {
      const story = await callGame<Story>(env, id, (game) => game.story(null, stage, after));
      stories.set(key, story, Date.now() + MINUTE_MS);
      return story;
    },
  );
}

/** A whole stage, at least as far as a view. Only what is new is fetched, so readers at any point share one call a change. */
export function spectateStage(env: Env, { id, seq, revision }: View, stage: number): Promise<Story> {
  // A story names players, and a revision may have changed or erased a name.
  const key = `${id}/${revision}/${stage}`;
  const upToDate = (): Story | undefined => {
    const story = stages.get(key);
    return story && (story.over || story.seq >= seq) ? story : undefined;
  };
  return askOnce(key, upToDate, async () => {
    const known = stages.get(key);
    const more = await callGame<Story>(env, id, (game) => game.story(null, stage, known?.seq ?? 0));
    const story = { ...more, beats: [...(known?.beats ?? []), ...more.beats] };
    stages.set(key, story, Date.now() + 10 * MINUTE_MS);
    return story;
  });
}

export const EXPOSED = ["ETag", "Location", "Retry-After"];

/** What the app's middleware would have added. */
const CROWD_HEADERS = {
  "cache-control": "no-store",
  "access-control-allow-origin": "*",
  "access-control-expose-headers": EXPOSED.join(),
  "x-content-type-options": "nosniff",
};

/** A game's view, or its feed with a cursor. */
const POLL = /^[^?]*?\/\/[^/]+\/v1\/games\/(\w+)(?:\/feed\?after=([\d-]+))?$/;

const STANDINGS_POLL = /^[^?]*?\/\/[^/]+\/v1\/seasons\/([\w-]+)\/standings(?:\?after=(\d{1,15}))?$/;

function answerStandingsPoll(url: string): Response | null {
  const [, id, after] = STANDINGS_POLL.exec(url) ?? [];
  const cached = id && freshStandings(id);
  if (!cached) return null;
  return after && Number(after) >= cached.standings.revision
    ? new Response(null, { status: 204, headers: CROWD_HEADERS })
    : new Response(cached.body, { headers: { ...CROWD_HEADERS, "content-type": "application/json" } });
}

/**
 * Answers a spectator's poll from memory, before any routing, and otherwise gives null.
 * It costs less than refusing would, so it counts against no rate limit.
 */
export function answerCrowd({ method, url, headers }: Request): Response | null {
  if (method !== "GET" || headers.has("authorization")) return null;
  const [, id, cursor] = POLL.exec(url) ?? [];
  if (!id) return answerStandingsPoll(url);
  const cached = freshView(id);
  if (!cached) return null;
  if (cursor) {
    const known = parseCursor(cursor);
    return known && hasSeen(known, cached.view)
      ? new Response(null, { status: 204, headers: CROWD_HEADERS })
      : null;
  }
  const { etag } = cached;
  const always = { etag, ...CROWD_HEADERS };
  return isKnown(headers.get("if-none-match") ?? undefined, etag)
    ? new Response(null, { status: 304, headers: always })
    : new Response(cached.body, { headers: { ...always, "content-type": "application/json" } });
}
