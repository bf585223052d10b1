import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, For, Show } from "solid-js";
import type { DailyStage, MyRideList } from "../../schema/api/daily.ts";
import { get } from "../network/api.ts";
import { session } from "../storage/session.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert } from "../ui/parts.tsx";
import { stagePath } from "./live-stage.ts";
import { dateInWords, rideInWords } from "./words.ts";

const DAYS_AT_ONCE = 14;

const NO_RIDES: MyRideList = { rides: [], next: null };

/** Her rides of one game's stages, the latest first. Each leads to its day's board. */
export function PastDays(props: { stage: DailyStage }): JSX.Element {
  const [list, setList] = createSignal(NO_RIDES);
  const attempt = createAttempt();
  const loadAfter = ({ rides, next }: MyRideList): Promise<void> =>
    attempt.run(async () => {
      const query = { ruleset: props.stage.ruleset, limit: String(DAYS_AT_ONCE), after: next ?? "" };
      const more = session() ? await get<MyRideList>(`/me/daily?${new URLSearchParams(query)}`) : NO_RIDES;
      setList({ rides: [...rides, ...more.rides], next: more.next });
    });
  const subject = createMemo(() => `${session()?.token} ${props.stage.you?.status}`);
  createEffect(subject, () => queueMicrotask(() => loadAfter(NO_RIDES)));
  return (
    <Show when={list().rides.length > 0 || attempt.error()}>
      <section class="panel past-days" aria-labelledby="past-days">
        <h2 id="past-days">Your days</h2>
        <ul>
          <For each={list().rides}>
            {(ride) => (
              <li>
                <a href={stagePath(ride)}>{dateInWords(ride.date)}</a>{" "}
                {rideInWords(ride, props.stage.marginUnit)}
              </li>
            )}
          </For>
        </ul>
        <Show when={list().next}>
          <button type="button" onClick={() => loadAfter(list())}>
            Show earlier days
          </button>
        </Show>
        <Alert message={attempt.error()} />
      </section>
    </Show>
  );
}
