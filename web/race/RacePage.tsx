import { useLocation, useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { type ComponentProps, createMemo, Match, Show, Switch, untrack } from "solid-js";
import type { View } from "../../schema/rulesets.ts";
import { loadPage } from "../rulesets.ts";
import { recallInvitation } from "../storage/invitations.ts";
import { lazyPart } from "../ui/lazy-page.tsx";
import { Alert } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { Join, SignInByKey } from "./lazy-parts.ts";
import { watchGame } from "./live.ts";
import { createMailKey } from "./mail-key.ts";
import type { Race } from "./Race.tsx";

/** Shows the race once its code, and its ruleset's, have been fetched. */
function LoadedRace(props: ComponentProps<typeof Race>): JSX.Element {
  const ruleset = untrack(() => props.view.ruleset);
  const Loaded = lazyPart(async () => {
    const [race] = await Promise.all([import("./Race.tsx"), loadPage(ruleset)]);
    return race.Race;
  });
  return <Loaded {...props} />;
}

/** Whether the host has changed the course between two views. Weather that was dealt at the start is no change. */
function hasNewCourse(before: View, now: View): boolean {
  const ignored = now.status === "lobby" ? {} : { weather: null };
  const [old, fresh] = [before, now].map(({ state }) => JSON.stringify({ ...state.course, ...ignored }));
  return before.status === "lobby" && old !== fresh;
}

function Watched(props: { id: string }): JSX.Element {
  const game = watchGame(untrack(() => props.id));
  const location = useLocation();
  const mailKey = createMailKey(untrack(() => props.id));
  const invite = (): string | null =>
    /#invite=(\S+)/.exec(`${location.hash} ${recallInvitation(props.id)}`)?.[1] ?? null;

  const isInvited = (): boolean => location.hash.startsWith("#invite=");
  // The router still has the invitation with which she joined.
  const wasSeated = createMemo((before) => before || Boolean(game.view()?.you));

  const course = createMemo((before: { view?: View | null; changes: number } = { changes: 0 }) => {
    const view = game.view();
    return {
      view,
      changes: before.changes + (view && before.view && hasNewCourse(before.view, view) ? 1 : 0),
    };
  });

  titleTab(() =>
    game.view() ? `${game.view()?.you?.decision ? "Your turn · " : ""}${game.view()?.title}` : null,
  );

  return (
    <>
      <div class="toast">
        <Alert message={game.trouble()} />
      </div>
      <Switch>
        <Match when={game.view()}>
          {(view) => (
            // Each seat has a story of its own, and so has each course. A change of either starts the page afresh.
            <Show when={`${view().you?.seat} ${course().changes}`} keyed>
              {(_) => (
                <LoadedRace
                  game={game}
                  view={view()}
                  invite={invite()}
                  mailKey={mailKey()}
                  offered={isInvited()}
                />
              )}
            </Show>
          )}
        </Match>
        <Match when={game.view() === null && mailKey()}>
          {(key) => (
            <section class="panel narrow">
              <h1>Sign in to see this race</h1>
              <SignInByKey gameId={props.id} turnKey={key()} />
            </section>
          )}
        </Match>
        <Match when={game.view() === null && !wasSeated() && isInvited()}>
          <section class="panel narrow">
            <h1>You are invited to a private race</h1>
            <Join game={game} invite={invite()} />
          </section>
        </Match>
        <Match when={game.view() === null}>
          <section class="panel narrow">
            <h1>Off course</h1>
            <p>
              {game.refusal()} <a href="/">Go to your races</a>, or{" "}
              <a href={`/sign-in?race=${props.id}`}>sign in</a>.
            </p>
          </section>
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
