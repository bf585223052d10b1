import { createEffect, createSignal, onSettled, untrack } from "solid-js";
import { DRAWINGS } from "../../board/rulesets.ts";
import type { Bookmark } from "../../schema/api/story.ts";
import type { Story, View } from "../../schema/rulesets.ts";
import { get } from "../network/api.ts";
import { type Moment, Timeline } from "../playback/timeline.ts";
import { recall, remember } from "../storage/local-storage.ts";

export interface Replay {
  timeline: Timeline;
  moment(): Moment | undefined;
  /** Where the news begins: at a player's last move, which the server keeps, or where a spectator's last visit ended. */
  newsAfter(): Bookmark | undefined;
}

const RETRY_MS = 2_000;

/** Keeps a timeline in step with the view, and with that this browser's bookmark of what it has animated. */
export function createReplay(props: { view: View }): Replay {
  const first = untrack(() => props.view);
  // Each seat counts events in its own way.
  const key = `seen.${first.id}.${first.you?.seat ?? "spectator"}`;
  const lastVisit = recall<Bookmark>(key) ?? undefined;
  const newsAfter = (view: View): Bookmark | undefined => view.you?.newsAfter ?? lastVisit;
  const [moment, setMoment] = createSignal<Moment>();
  const timeline = new Timeline(
    DRAWINGS[first.ruleset],
    first,
    (stage, after) => get<Story>(`/games/${first.id}/story?stage=${stage}&after=${after}`),
    setMoment,
  );

  createEffect(
    () => props.view,
    (view) => {
      let retry: ReturnType<typeof setTimeout> | undefined;
      let wanted = true;
      const follow = (): unknown =>
        timeline
          .follow(view, lastVisit ?? first.you?.newsAfter)
          .then(() => timeline.loadFrom(newsAfter(view)?.stage ?? view.state.stage))
          .then(
            () => remember(key, { stage: view.state.stage, seq: view.seq }),
            () => {
              if (wanted) retry = setTimeout(follow, RETRY_MS);
            },
          );
      follow();
      return () => {
        wanted = false;
        clearTimeout(retry);
      };
    },
  );
  onSettled(() => () => timeline.close());
  return { timeline, moment, newsAfter: () => newsAfter(props.view) };
}
