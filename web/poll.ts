import { onSettled } from "solid-js";

const QUICKEST_MS = 500;
const SLOWEST_MS = 15_000;
const SLOWING = 1.25;

/**
 * Calls `check` for as long as the component lives: quickly after it reports a change, ever more slowly
 * while it reports none, and not at all in a hidden tab. The function returned checks again at once.
 */
export function poll(check: () => Promise<"changed" | "same" | "done">): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let delay = QUICKEST_MS;
  let run = 0;

  const tick = async (mine: number): Promise<void> => {
    const news = await check();
    if (mine !== run || news === "done" || document.hidden) return;
    delay = news === "changed" ? QUICKEST_MS : Math.min(delay * SLOWING, SLOWEST_MS);
    timer = setTimeout(tick, delay, mine);
  };
  const stop = (): void => {
    clearTimeout(timer);
    run++;
  };
  const hurry = (): void => {
    stop();
    delay = QUICKEST_MS;
    void tick(run);
  };

  onSettled(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    document.addEventListener("visibilitychange", () => (document.hidden ? stop() : hurry()), { signal });
    for (const event of ["focus", "online"]) addEventListener(event, hurry, { signal });
    timer = setTimeout(hurry);
    return () => {
      mounted.abort();
      stop();
    };
  });
  return hurry;
}
