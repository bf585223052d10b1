import type { JSX } from "@solidjs/web";
import { createSignal, Show, untrack } from "solid-js";
import type { RematchInfo } from "../../schema/api/rematch.ts";
import type { NewGame, RulesetInfo, View } from "../../schema/rulesets.ts";
import { listOf } from "../../schema/words.ts";
import { get, post, RequestFailure } from "../network/api.ts";
import { rulesets } from "../network/catalogue.ts";
import { poll } from "../network/poll.ts";
import { keepInTab } from "../storage/tab-storage.ts";
import { messageOf } from "../ui/attempt.ts";
import { Alert } from "../ui/parts.tsx";
import type { Fields } from "./Field.tsx";
import { roadOf } from "./road.ts";
import { FORMS } from "./rulesets.ts";
import { type Setup, SetupForm } from "./SetupForm.tsx";

interface OldGame {
  view: View;
  rematch: RematchInfo;
  info: RulesetInfo;
}

function FilledForm(props: { old: OldGame }): JSX.Element {
  const { view, rematch, info } = untrack(() => props.old);
  const name = `rematch.${view.id}`;
  const shared = keepInTab<Fields>(name, { visibility: rematch.visibility });
  const options = rematch.options as NewGame["options"];
  const fields = FORMS[info.id].fieldsOf(options);
  const stages = rematch.courses.map((course, index) => ({ course, request: options.stages[index] ?? {} }));
  const earlier = {
    road: roadOf(stages, fields.kind === "season"),
    options: fields,
    clock: `${rematch.clock?.seconds ?? ""}`,
  };
  const ask = async (setup: Setup): Promise<string> =>
    (await post<View>(`/games/${view.id}/rematch`, setup)).id;
  return (
    <>
      <p>
        The same teams race again: <bdi>{listOf(view.seats.map((seat) => seat.name ?? seat.team))}</bdi>. The
        other players are told what you change.
      </p>
      <SetupForm
        info={info}
        seats={view.seats.length}
        ownSeat={view.you?.seat ?? null}
        name={name}
        shared={shared}
        earlier={earlier}
        heading="Clock and options"
        send={ask}
      >
        <div class="row">
          <button type="submit" class="primary">
            Ask for the rematch
          </button>
          <a class="button" href={`/games/${view.id}`}>
            Back to the result
          </a>
        </div>
      </SetupForm>
    </>
  );
}

/** The form for a rematch with other options, filled in as the old game was set up. */
export function RematchForm(props: { gameId: string }): JSX.Element {
  const [answers, setAnswers] = createSignal<[View, RematchInfo]>();
  const [trouble, setTrouble] = createSignal<string | null>(null);
  const path = `/games/${encodeURIComponent(untrack(() => props.gameId))}`;
  poll(async () => {
    try {
      setAnswers(await Promise.all([get<View>(path), get<RematchInfo>(`${path}/rematch`)]));
      setTrouble(null);
      return "done";
    } catch (error) {
      const status = error instanceof RequestFailure ? error.status : 0;
      setTrouble(status === 401 ? "Sign in to ask for a rematch." : messageOf(error));
      return status >= 400 && status < 500 ? "done" : "same";
    }
  });
  const old = (): OldGame | undefined => {
    const [view, rematch] = answers() ?? [];
    const info = rulesets().find(({ id }) => id === view?.ruleset);
    return view && rematch && info && { view, rematch, info };
  };
  return (
    <>
      <Alert message={trouble()} />
      <Show when={old()}>{(game) => <FilledForm old={game()} />}</Show>
    </>
  );
}
