import { useLocation, useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createEffect, Match, Show, Switch, untrack } from "solid-js";
import { recallInvitation } from "../invitations.ts";
import { Alert } from "../parts.tsx";
import { Join } from "./Lobby.tsx";
import { watchGame } from "./live.ts";
import { Race } from "./Race.tsx";

function Watched(props: { id: string }): JSX.Element {
  const game = watchGame(untrack(() => props.id));
  const location = useLocation();
  const invite = (): string | null =>
    /#invite=(\S+)/.exec(`${location.hash} ${recallInvitation(props.id)}`)?.[1] ?? null;

  createEffect(game.view, (view) => {
    if (view) document.title = `${view.you?.decision ? "Your turn · " : ""}${view.title} · Gruppetto`;
    return () => {
      document.title = "Gruppetto";
    };
  });

  return (
    <>
      <Alert message={game.trouble()} />
      <Switch>
        <Match when={game.view()}>
          {(view) => (
            <Race
              game={game}
              view={view()}
              invite={invite()}
              offered={location.hash.startsWith("#invite=")}
            />
          )}
        </Match>
        <Match when={game.view() === null && invite()}>
          <h1>You are invited to a private race</h1>
          <Join game={game} invite={invite()} />
        </Match>
        <Match when={game.view() === null}>
          <p>
            There is no race at this address, or it is private. <a href="/">Go to your races.</a>
          </p>
        </Match>
      </Switch>
    </>
  );
}

export function RacePage(): JSX.Element {
  const params = useParams();
  return (
    <Show when={params.id} keyed>
      {(id) => <Watched id={id} />}
    </Show>
  );
}
