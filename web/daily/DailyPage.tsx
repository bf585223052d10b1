import { useNavigate, useParams, useSearchParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createMemo, createSignal, For, Show } from "solid-js";
import type { DailyStage } from "../../schema/api/daily.ts";
import type { RulesetId, View } from "../../schema/rulesets.ts";
import { timeLeft } from "../../schema/words.ts";
import { CourseProfile } from "../club/CourseProfile.tsx";
import { post, signUp } from "../network/api.ts";
import { rulesets } from "../network/catalogue.ts";
import { isRulesetId, RULESETS } from "../rulesets.ts";
import { session } from "../storage/session.ts";
import { createNow } from "../ui/now.ts";
import { Alert, Form, NameField, When } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { Leaderboard } from "./Leaderboard.tsx";
import { liveStage, stagePath } from "./live-stage.ts";
import { LIST_MY_NAME, noteListed, OwnResult, wasListed } from "./OwnResult.tsx";
import { PastDays } from "./PastDays.tsx";
import { dateInWords, streakInWords } from "./words.ts";
import "./daily.css";

const RESULTS_AT_FIRST = 25;
const RESULTS_ON_REQUEST = 75;

function StartForm(props: { stage: DailyStage }): JSX.Element {
  const navigate = useNavigate();
  const start = async (form: FormData): Promise<void> => {
    await signUp(form);
    const listed = form.has("listed");
    const { id } = await post<View>("/daily", { ruleset: props.stage.ruleset, listed });
    noteListed(session()?.player.id, listed);
    navigate(`/games/${id}`);
  };
  return (
    <Form onSubmit={start}>
      <p>
        You have one try, and calling it off gives no other. <b>{streakInWords(props.stage)}</b>
      </p>
      <NameField optional />
      <label class="daily-listing">
        <input type="checkbox" name="listed" checked={wasListed(session()?.player.id)} />
        {LIST_MY_NAME}
      </label>
      <button type="submit" class="primary">
        Ride today's stage
      </button>
    </Form>
  );
}

function Timing(props: { stage: DailyStage }): JSX.Element {
  const now = createNow();
  return (
    <p class="quiet">
      <Show when={!props.stage.over} fallback="This day is over.">
        The next stage opens in {timeLeft(props.stage.endsAt, now())}, on <When time={props.stage.endsAt} />.
        A ride that ends after that is not ranked.
      </Show>
    </p>
  );
}

function OtherDays(props: { stage: DailyStage }): JSX.Element {
  const pathAt = (time: number): string =>
    stagePath({ ...props.stage, date: new Date(time).toISOString().slice(0, "YYYY-MM-DD".length) });
  return (
    <nav class="row" aria-label="Other days">
      <a href={pathAt(Date.parse(props.stage.date) - 1)}>The day before</a>
      <Show when={props.stage.over}>
        <a href={pathAt(Date.parse(props.stage.endsAt))}>The day after</a>
        <a href={`/daily/${props.stage.ruleset}`}>Today</a>
      </Show>
    </nav>
  );
}

function Stage(props: { ruleset: RulesetId; date: string | undefined }): JSX.Element {
  const [limit, setLimit] = createSignal(RESULTS_AT_FIRST);
  const { stage, trouble, reload } = liveStage(() => ({ ...props, limit: limit() }));
  return (
    <>
      <Alert message={trouble()} />
      <Show when={stage()}>
        {(shown) => (
          <>
            <section class="panel daily-course" aria-labelledby="daily-course">
              <h2 id="daily-course">
                {shown().course.name}, {dateInWords(shown().date)}
              </h2>
              <CourseProfile ruleset={shown().ruleset} course={shown().course} />
              <Show when={shown().you} fallback={shown().over ? null : <StartForm stage={shown()} />}>
                {(ride) => (
                  <>
                    <OwnResult stage={shown()} ride={ride()} onChange={reload} />
                    <a
                      class={["button", { primary: ride().status === "riding" }]}
                      href={`/games/${ride().game}`}
                    >
                      {ride().status === "riding" ? "Resume your race" : "See your race"}
                    </a>
                  </>
                )}
              </Show>
              <Timing stage={shown()} />
              <OtherDays stage={shown()} />
            </section>
            <Leaderboard
              stage={shown()}
              showMore={() => setLimit(shown().leaderboard.length + RESULTS_ON_REQUEST)}
            />
            <PastDays stage={shown()} />
          </>
        )}
      </Show>
    </>
  );
}

export function DailyPage(): JSX.Element {
  const [params, [search]] = [useParams(), useSearchParams()];
  const ruleset = createMemo(() => [params.ruleset ?? Object.keys(RULESETS)[0]].find(isRulesetId));
  titleTab(() => "The daily stage");
  return (
    <div class="narrow daily">
      <h1>The daily stage</h1>
      <nav class="row" aria-label="Game">
        <For each={rulesets()}>
          {({ id, name }) => (
            <a
              class={["button", { chosen: id === ruleset() }]}
              aria-current={id === ruleset() ? "true" : undefined}
              href={`/daily/${id}`}
            >
              {name}
            </a>
          )}
        </For>
      </nav>
      <Show
        when={ruleset()}
        keyed
        fallback={
          <p class="panel">
            There is no such game. <a href="/daily">See today's stages.</a>
          </p>
        }
      >
        {(id) => <Stage ruleset={id} date={search.date?.toString()} />}
      </Show>
      <p class="quiet">
        Everyone rides the same course against the same bots with the same luck, so the same choices give the
        same race. Nothing stops someone from scouting it with a second account: take the board as a friendly
        one. <a href="/manual/daily">How the daily stage works</a>
      </p>
    </div>
  );
}
