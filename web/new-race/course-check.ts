import { createEffect, createMemo, createSignal } from "solid-js";
import type { Course, RulesetId } from "../../schema/rulesets.ts";
import { post, RequestFailure } from "../network/api.ts";
import { messageOf } from "../ui/attempt.ts";
import type { CourseRequest, Stage } from "./road.ts";

/** A course as the server laid it out, or why it would not. */
export type Verdict = { stage: Stage; fault: null } | { stage: null; fault: string };

/** Checks a course as creating the race would. It rejects only if the server gave no verdict. */
export type CourseChecker = (request: CourseRequest) => Promise<Verdict>;

const TYPING_PAUSE_MS = 150;
const RETRY_MS = 5_000;

/** Asks about each course once, so that the editor, the list and the form's button agree. */
export function courseChecker(ruleset: RulesetId, seats: number): CourseChecker {
  const verdicts = new Map<string, Promise<Verdict>>();
  return (request) => {
    const key = JSON.stringify(request);
    const verdict =
      verdicts.get(key) ??
      post<Course>(`/rulesets/${ruleset}/course?seats=${seats}`, request).then(
        (course): Verdict => ({ stage: { request, course }, fault: null }),
        (error): Verdict => {
          if (error instanceof RequestFailure && [413, 422].includes(error.status))
            return { stage: null, fault: error.message };
          verdicts.delete(key);
          throw error;
        },
      );
    verdicts.set(key, verdict);
    return verdict;
  };
}

export interface CourseWatch {
  /** Null while the course is being checked. */
  verdict(): Verdict | null;
  /** The latest fault, which stays while a change is being checked. */
  fault(): string | null;
  /** The last course that had no fault. */
  lastGood(): Stage | null;
}

/** Keeps a course checked as it, or the number of teams, changes. */
export function watchCourse(checker: () => CourseChecker, request: () => CourseRequest): CourseWatch {
  const text = createMemo(() => JSON.stringify(request()));
  const [answer, setAnswer] = createSignal<{ text: string; check: CourseChecker; verdict: Verdict }>();
  const [lastGood, setLastGood] = createSignal<Stage | null>(null);
  createEffect(
    () => ({ text: text(), check: checker() }),
    (asked) => {
      let isStale = false;
      const ask = async (): Promise<void> => {
        const verdict = await asked.check(JSON.parse(asked.text)).catch((error): Verdict => {
          if (!isStale) timer = setTimeout(ask, RETRY_MS);
          return { stage: null, fault: messageOf(error) };
        });
        if (isStale) return;
        setAnswer({ ...asked, verdict });
        if (verdict.stage) setLastGood(verdict.stage);
      };
      let timer = setTimeout(ask, TYPING_PAUSE_MS);
      return () => {
        isStale = true;
        clearTimeout(timer);
      };
    },
  );
  return {
    verdict() {
      const latest = answer();
      return latest?.text === text() && latest.check === checker() ? latest.verdict : null;
    },
    fault: () => answer()?.verdict.fault ?? null,
    lastGood,
  };
}
