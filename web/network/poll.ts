import { onSettled } from "solid-js";
import { type News, type Pace, Poller } from "./poller.ts";

/** Polls for as long as the component lives. The function returned checks again at once. */
export function poll(check: () => Promise<News>, pace?: Pace): () => void {
  const poller = new Poller(check, pace);
  onSettled(() => {
    poller.start();
    return () => poller.stop();
  });
  return () => poller.hurry();
}
