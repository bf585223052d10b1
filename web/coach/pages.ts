import type { DebriefPage } from "../../schema/api/coach.ts";

// Fetching a debrief page by page. What has come so far has the shape of one long page, so it can be kept and taken up again.

const FIRST_WAIT_MS = 2_000;
const LONGEST_WAIT_MS = 16_000;

export interface Paging {
  /** Gives null if the coach is being asked too fast. */
  fetchPage(after: string): Promise<DebriefPage | null>;
  wait(ms: number): Promise<void>;
  /** Hears of all that has come so far, even if the last page came after `signal` was aborted. */
  onPage(soFar: DebriefPage): void;
  signal: AbortSignal;
}

/** Fetches the pages that follow what is `known`, until the last or until it is aborted. */
export async function fetchRest(
  known: DebriefPage | null,
  { fetchPage, wait, onPage, signal }: Paging,
): Promise<void> {
  let [soFar, waitMs] = [known, FIRST_WAIT_MS];
  while (soFar?.next !== null && !signal.aborted) {
    const page = await fetchPage(soFar?.next ?? "");
    if (page) {
      soFar = { ...page, decisions: [...(soFar?.decisions ?? []), ...page.decisions] };
      onPage(soFar);
    } else await wait(waitMs);
    waitMs = page ? FIRST_WAIT_MS : Math.min(2 * waitMs, LONGEST_WAIT_MS);
  }
}
