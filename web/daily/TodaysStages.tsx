import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { DailyStage } from "../../schema/api/daily.ts";
import type { RulesetId } from "../../schema/rulesets.ts";
import { counted } from "../../schema/words.ts";
import { CourseProfile } from "../club/CourseProfile.tsx";
import { nameOfRuleset } from "../network/catalogue.ts";
import { isRulesetId, RULESETS } from "../rulesets.ts";
import { liveStage } from "./live-stage.ts";
import { rankInWords, rideInWords, streakInWords } from "./words.ts";
import "./daily.css";

function newsOf(stage: DailyStage): string {
  const { you, course, finishers, marginUnit } = stage;
  const news = you
    ? [rideInWords(you, marginUnit), rankInWords(stage)]
    : [course.name, finishers > 0 ? `${counted(finishers, "finisher")} so far` : ""];
  return [...news, streakInWords(stage)].filter(Boolean).join(" · ");
}

function linkOf({ you, ruleset }: DailyStage): { href: string; label: string; isDue: boolean } {
  if (you?.status === "riding") return { href: `/games/${you.game}`, label: "Resume", isDue: true };
  return { href: `/daily/${ruleset}`, label: you ? "See the board" : "Ride it", isDue: !you };
}

function StageRow(props: { ruleset: RulesetId }): JSX.Element {
  const { stage, trouble } = liveStage(() => ({ ruleset: props.ruleset, limit: 1 }));
  return (
    <li>
      <Show when={stage()} fallback={<p class="quiet">{trouble() ?? "Loading…"}</p>}>
        {(today) => (
          <>
            <b>{nameOfRuleset(props.ruleset)}</b>
            <a
              class={linkOf(today()).isDue ? "button primary" : "button"}
              href={linkOf(today()).href}
              aria-label={`${linkOf(today()).label}: today's stage of ${nameOfRuleset(props.ruleset)}`}
            >
              {linkOf(today()).label}
            </a>
            <p class="quiet">{newsOf(today())}</p>
            <CourseProfile ruleset={props.ruleset} course={today().course} />
          </>
        )}
      </Show>
    </li>
  );
}

/** The home page's card. It fetches each game's stage for itself, and needs no session. */
export function TodaysStages(): JSX.Element {
  return (
    <section class="panel todays-stages" aria-labelledby="todays-stages">
      <h2 id="todays-stages">Today's stages</h2>
      <p>One try a day, on the same course and with the same luck as everyone else.</p>
      <ul>
        <For each={Object.keys(RULESETS).filter(isRulesetId)}>{(id) => <StageRow ruleset={id} />}</For>
      </ul>
    </section>
  );
}
