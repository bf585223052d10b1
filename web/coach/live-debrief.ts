import { createSignal, onSettled, untrack } from "solid-js";
import { sleep } from "../../client/retry.ts";
import type { DebriefPage } from "../../schema/api/coach.ts";
import { get, RequestFailure } from "../network/api.ts";
import { session } from "../storage/session.ts";
import { recallInTab, rememberInTab } from "../storage/tab-storage.ts";
import type { Fetched } from "./fetched.ts";
import { fetchRest } from "./pages.ts";

export interface LiveDebrief extends Fetched<DebriefPage> {
  /** Whether it is waiting out the coach's rate limit. */
  isWaiting(): boolean;
}

/** Fills a stage's debrief in for as long as its component lives. The tab keeps it, so no decision is searched twice. */
export function createDebrief(gameId: string, stage: number): LiveDebrief {
  const name = `debrief.${gameId}.${untrack(session)?.player.id}.${stage}`;
  const [answer, setAnswer] = createSignal(recallInTab<DebriefPage>(name) ?? undefined);
  const [failure, setFailure] = createSignal<unknown>();
  const [isWaiting, setWaiting] = createSignal(false);
  const shown = new AbortController();

  async function fetchPage(after: string): Promise<DebriefPage | null> {
    const page = await get<DebriefPage>(`/games/${gameId}/debrief?stage=${stage}&after=${after}`).catch(
      (error) => (error instanceof RequestFailure && error.status === 429 ? null : Promise.reject(error)),
    );
    setWaiting(page === null);
    return page;
  }
  function onPage(soFar: DebriefPage): void {
    rememberInTab(name, soFar);
    setAnswer(soFar);
  }
  const load = (): void =>
    void fetchRest(untrack(answer) ?? null, { fetchPage, wait: sleep, onPage, signal: shown.signal }).catch(
      setFailure,
    );

  onSettled(() => {
    load();
    return () => shown.abort();
  });
  return {
    answer,
    failure,
    isWaiting,
    retry() {
      setFailure();
      load();
    },
  };
}
