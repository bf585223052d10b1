import type { JSX } from "@solidjs/web";
import { Show, untrack } from "solid-js";
import type { View } from "../../schema/rulesets.ts";
import type { Replay } from "../race/replay.ts";
import { PAGES } from "../rulesets.ts";
import { lazyPart } from "../ui/lazy-page.tsx";
import type { Tip } from "./lesson.ts";
import { progressIn } from "./progress.ts";

export interface Teaching {
  view: View;
  replay: Replay;
  /** Hears of the tip on show, so that the board can point at what it is about. */
  onTip(tip: Tip | undefined): void;
}

/** The lesson, if this race is hers. No other race fetches its code. */
export function FirstRace(props: Teaching): JSX.Element {
  const view = untrack(() => props.view);
  const Loaded = lazyPart<Teaching>(async () => {
    const [{ Tips }, lesson] = await Promise.all([import("./Tips.tsx"), PAGES[view.ruleset].lesson()]);
    return (teaching) => <Tips {...teaching} lesson={lesson} />;
  });
  return (
    <Show when={progressIn(view)}>
      <Loaded {...props} />
    </Show>
  );
}
