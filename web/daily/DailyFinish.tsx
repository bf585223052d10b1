import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import type { Ride } from "../../schema/api/daily.ts";
import type { View } from "../../schema/rulesets.ts";
import { Alert } from "../ui/parts.tsx";
import { liveStage, stagePath } from "./live-stage.ts";
import { OwnResult } from "./OwnResult.tsx";
import "./daily.css";

/** The board hears of a result a moment after the finish, so the first checks come quickly. */
const EAGER = { quickestMs: 700, slowestMs: 60_000 };

/** What a daily stage adds to a race's result. */
export function DailyFinish(props: { view: View }): JSX.Element {
  const { stage, trouble, reload } = liveStage(
    () => ({ ruleset: props.view.ruleset, date: props.view.daily?.date, limit: 1 }),
    EAGER,
  );
  const ownRide = (): Ride | null => {
    const you = stage()?.you;
    return you?.game === props.view.id && you.status !== "riding" ? you : null;
  };
  return (
    <Show when={stage()} fallback={<Alert message={trouble()} />}>
      {(shown) => (
        <section class="daily-finish" aria-label="Daily stage">
          <Show when={ownRide()}>
            {(ride) => <OwnResult stage={shown()} ride={ride()} onChange={reload} />}
          </Show>
          <p>
            <a href={stagePath(shown())}>See the day's board</a>
          </p>
        </section>
      )}
    </Show>
  );
}
