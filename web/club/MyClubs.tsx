import type { JSX } from "@solidjs/web";
import { createEffect, createSignal, For, Show } from "solid-js";
import type { MyClub, MyClubList } from "../../schema/api/club.ts";
import { get } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { GENTLE } from "../network/poller.ts";
import { session } from "../storage/session.ts";
import { messageOf } from "../ui/attempt.ts";
import { Alert } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";

async function loadClubs(after = ""): Promise<MyClub[]> {
  const { clubs, next } = await get<MyClubList>(`/me/clubs?${new URLSearchParams({ after })}`);
  return next ? [...clubs, ...(await loadClubs(next))] : clubs;
}

export function MyClubs(): JSX.Element {
  const [clubs, setClubs] = createSignal<MyClub[]>();
  const [trouble, setTrouble] = createSignal<string | null>(null);
  titleTab(() => "Clubs");
  const reload = poll(async () => {
    try {
      setClubs(session() ? await loadClubs() : []);
      setTrouble(null);
    } catch (error) {
      setTrouble(messageOf(error));
    }
    return "same";
  }, GENTLE);
  createEffect(session, () => queueMicrotask(reload), { defer: true });
  return (
    <div class="narrow">
      <h1>Clubs</h1>
      <p>
        A club rides whole seasons. It draws the tables, starts the races and keeps the standings by itself.{" "}
        <a href="/manual/clubs">How clubs work</a>
      </p>
      <Alert message={trouble()} />
      <Show when={clubs()?.length === 0}>
        <p class="panel">
          You are in no club. To join one, open the invitation link that its organiser sends you.{" "}
          <Show when={!session()}>
            If you joined on another device, <a href="/sign-in">sign in</a>.
          </Show>
        </p>
      </Show>
      <ul class="races" aria-label="Your clubs">
        <For each={clubs() ?? []} keyed={(club) => club.id}>
          {(club) => (
            <li class="panel">
              <a href={`/clubs/${club().id}`} dir="auto">
                {club().name}
              </a>
              <p>
                You are {club().role === "organiser" ? "an organiser" : "a member"} of this{" "}
                {club().visibility} club.
              </p>
            </li>
          )}
        </For>
      </ul>
      <a class="button primary" href="/clubs/new">
        Found a club
      </a>
    </div>
  );
}
