import type { JSX } from "@solidjs/web";
import { Match, Switch } from "solid-js";
import type { RaceDay } from "../../schema/api/season.ts";
import { When } from "../ui/parts.tsx";

/** When a race day starts or started, in the viewer's time zone. */
export function DayStart(props: { day: RaceDay }): JSX.Element {
  return (
    <Switch
      fallback={
        props.day.day === 1 ? "Starts with the season" : `Starts when day ${props.day.day - 1} has ended`
      }
    >
      <Match when={props.day.status === "cancelled"}>Called off</Match>
      <Match when={props.day.startedAt}>
        {(time) => (
          <>
            {props.day.status === "finished" ? "Over. It started" : "Racing since"} <When time={time()} />
          </>
        )}
      </Match>
      <Match when={props.day.startsAt}>
        {(time) => (
          <>
            Starts <When time={time()} />
          </>
        )}
      </Match>
    </Switch>
  );
}
