import type { JSX } from "@solidjs/web";
import { Show, untrack } from "solid-js";
import { occupantName } from "../../board/seat-names.ts";
import type { RematchInfo } from "../../schema/api/rematch.ts";
import type { View } from "../../schema/rulesets.ts";
import { listOf } from "../../schema/words.ts";
import { post } from "../network/api.ts";
import { hasProgram, playersIn } from "../ratings/against-programs.ts";
import { keepInTab } from "../storage/tab-storage.ts";
import { Alert } from "../ui/parts.tsx";
import { type ExistingGame, filledInAs, loadGame } from "./existing-game.ts";
import type { Fields } from "./Field.tsx";
import { type Setup, SetupForm } from "./SetupForm.tsx";

function FilledForm(props: { old: ExistingGame<RematchInfo> }): JSX.Element {
  const old = untrack(() => props.old);
  const { view, terms, info } = old;
  const name = `rematch.${view.id}`;
  const shared = keepInTab<Fields>(name, { visibility: terms.visibility });
  const ask = async (setup: Setup): Promise<string> =>
    (await post<View>(`/games/${view.id}/rematch`, setup)).id;
  return (
    <>
      <p>
        The same teams race again:{" "}
        <bdi>{listOf(view.seats.map((seat) => occupantName(seat) ?? seat.team))}</bdi>. The other players are
        told what you change.
      </p>
      <SetupForm
        info={info}
        seats={view.seats.length}
        players={playersIn(view)}
        hasProgram={hasProgram(view)}
        ownSeat={view.you?.seat ?? null}
        name={name}
        shared={shared}
        earlier={filledInAs(old)}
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
  const gameId = untrack(() => props.gameId);
  const { game, trouble } = loadGame<RematchInfo>(gameId, "rematch", "Sign in to ask for a rematch.");
  return (
    <>
      <Alert message={trouble()} />
      <Show when={game()}>{(old) => <FilledForm old={old()} />}</Show>
    </>
  );
}
