import { useNavigate, useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { onSettled, Show, untrack } from "solid-js";
import type { RulesetId, View } from "../../schema/rulesets.ts";
import { get, RequestFailure, signUp } from "../network/api.ts";
import { createGame } from "../network/create-game.ts";
import { isRulesetId, loadPage, RULESETS } from "../rulesets.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { LESSON_SEATS } from "./lesson.ts";
import { recallProgress, rememberProgress } from "./progress.ts";

/** The id of the lesson that she left half way, if there is one. */
async function unfinishedLesson(ruleset: RulesetId): Promise<string | null> {
  const progress = recallProgress(ruleset);
  if (!progress || progress.skipped) return null;
  const view = await get<View>(`/games/${progress.game}`).catch((error) => {
    if (error instanceof RequestFailure && error.status === 404) return null;
    throw error;
  });
  return view?.you && view.status === "racing" ? view.id : null;
}

async function newLesson(ruleset: RulesetId): Promise<string> {
  const { options } = await (await loadPage(ruleset)).lesson();
  const unnamed = new FormData();
  unnamed.set("name", "");
  await signUp(unnamed);
  const { id } = await createGame({ ruleset, options, seats: LESSON_SEATS, clock: null });
  rememberProgress(ruleset, { game: id, told: [], skipped: false });
  return id;
}

function Start(props: { ruleset: RulesetId }): JSX.Element {
  const ruleset = untrack(() => props.ruleset);
  const navigate = useNavigate();
  const attempt = createAttempt();
  const start = (): Promise<void> =>
    attempt.run(async () => {
      const id = (await unfinishedLesson(ruleset)) ?? (await newLesson(ruleset));
      // She may have left while it was being set up.
      if (location.pathname.startsWith(`/learn/${ruleset}`)) navigate(`/games/${id}`, { replace: true });
    });
  // The tap that led here starts the race. A crawler that only opens the address must not make a player and a game.
  onSettled(() => {
    if (navigator.userActivation?.hasBeenActive) queueMicrotask(start);
  });
  return (
    <>
      <p>{RULESETS[ruleset].pitch}</p>
      <p>A short race against two gentle bots, with each rule explained as it comes up.</p>
      <button type="button" class="primary" disabled={attempt.busy()} onClick={start}>
        {attempt.busy() ? "Lining up…" : "Start the race"}
      </button>
      <Alert message={attempt.error()} />
    </>
  );
}

/** Starts a ruleset's lesson, or goes back to the one that she left. */
export function Learn(): JSX.Element {
  const params = useParams();
  titleTab(() => "Your first race");
  return (
    <section class="panel narrow">
      <h1>Your first race</h1>
      <Show
        when={isRulesetId(params.ruleset) && params.ruleset}
        keyed
        fallback={
          <p>
            There is no such game. <a href="/">Pick one on the home page.</a>
          </p>
        }
      >
        {(ruleset) => <Start ruleset={ruleset} />}
      </Show>
    </section>
  );
}
