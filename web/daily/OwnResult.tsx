import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import type { DailyStage, Ride } from "../../schema/api/daily.ts";
import { request } from "../network/api.ts";
import { nameOfRuleset } from "../network/catalogue.ts";
import { recall, remember } from "../storage/local-storage.ts";
import { session } from "../storage/session.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert, Copyable } from "../ui/parts.tsx";
import { rankInWords, resultToCopy, rideInWords, streakInWords } from "./words.ts";

export const LIST_MY_NAME = "Show my name and my race on the board";

/** Her latest answer on this device, which the next day's form starts from. */
export const wasListed = (playerId: string | undefined): boolean =>
  playerId !== undefined && recall<string | null>("daily-listed") === playerId;

export const noteListed = (playerId: string | undefined, listed: boolean): void =>
  remember("daily-listed", listed ? playerId : null);

/** How her ride stands, with what she can do about it: copy it, and be listed or not. */
export function OwnResult(props: { stage: DailyStage; ride: Ride; onChange(): void }): JSX.Element {
  const attempt = createAttempt();
  const setListed = async (box: HTMLInputElement): Promise<void> => {
    const [{ ruleset, date }, listed] = [props.ride, box.checked];
    await request("PATCH", "/daily", { ruleset, date, listed }).catch((error) => {
      box.checked = !listed;
      throw error;
    });
    noteListed(session()?.player.id, listed);
    props.onChange();
  };
  return (
    <>
      <p>
        <b>{rideInWords(props.ride, props.stage.marginUnit)}.</b>{" "}
        {[rankInWords(props.stage), streakInWords(props.stage)].map((news) => news && `${news}. `).join("")}
      </p>
      <Show when={resultToCopy(props.stage, nameOfRuleset(props.stage.ruleset), location.origin)}>
        {(text) => <Copyable label="Your result, with no spoilers" text={text()} />}
      </Show>
      <Show when={props.ride.status === "riding" || props.ride.status === "finished"}>
        <label class="daily-listing">
          <input
            type="checkbox"
            checked={props.ride.listed}
            onChange={({ currentTarget }) => attempt.run(() => setListed(currentTarget))}
          />
          {LIST_MY_NAME}
        </label>
      </Show>
      <Alert message={attempt.error()} />
    </>
  );
}
