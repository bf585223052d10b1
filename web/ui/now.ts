import { createSignal, onSettled } from "solid-js";

/** The time in milliseconds, updated each second for as long as the component is shown. */
export function createNow(): () => number {
  const [now, setNow] = createSignal(Date.now());
  onSettled(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  });
  return now;
}
