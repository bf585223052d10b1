import type { JSX } from "@solidjs/web";
import { Show, untrack } from "solid-js";
import type { GameSetup } from "../../schema/api/setup.ts";
import type { View } from "../../schema/rulesets.ts";
import { request } from "../network/api.ts";
import { hasProgram, playersIn } from "../ratings/against-programs.ts";
import { keepInTab } from "../storage/tab-storage.ts";
import { Alert } from "../ui/parts.tsx";
import { type ExistingGame, filledInAs, loadGame } from "./existing-game.ts";
import type { Fields } from "./Field.tsx";
import { RaceNameField, raceNameIn } from "./RaceName.tsx";
import { type Setup, SetupForm } from "./SetupForm.tsx";

function FilledForm(props: { game: ExistingGame<GameSetup> }): JSX.Element {
  const game = untrack(() => props.game);
  const { view, terms, info } = game;
  const name = `change.${view.id}`;
  const shared = keepInTab<Fields>(name, { visibility: terms.visibility, raceName: terms.name ?? "" });
  const save = async (setup: Setup): Promise<string> =>
    (await request<View>("PATCH", `/games/${view.id}`, { name: raceNameIn(shared), ...setup })).id;
  return (
    <SetupForm
      info={info}
      seats={view.seats.length}
      players={playersIn(view)}
      hasProgram={hasProgram(view)}
      ownSeat={view.you?.seat ?? null}
      name={name}
      shared={shared}
      earlier={filledInAs(game)}
      heading="Name, clock and options"
      seatFields={<RaceNameField fields={shared} />}
      send={save}
    >
      <div class="row">
        <button type="submit" class="primary">
          Save the changes
        </button>
        <a class="button" href={`/games/${view.id}`}>
          Back to the race
        </a>
      </div>
    </SetupForm>
  );
}

/** The form in which a host changes a race that nobody has joined yet. */
export function ChangeForm(props: { gameId: string }): JSX.Element {
  const gameId = untrack(() => props.gameId);
  const { game, trouble } = loadGame<GameSetup>(gameId, "setup", "Sign in to change your race.");
  return (
    <>
      <Alert message={trouble()} />
      <Show when={game()}>
        {(loaded) => (
          <Show
            when={loaded().view.changeable}
            fallback={
              <p role="status">
                Only its host can change a race, and only until it starts or another player joins.{" "}
                <a href={`/games/${loaded().view.id}`}>Back to the race</a>
              </p>
            }
          >
            <FilledForm game={loaded()} />
          </Show>
        )}
      </Show>
    </>
  );
}
