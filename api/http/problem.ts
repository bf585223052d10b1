import type { z } from "zod";
import { PROBLEMS, Problem, type ProblemCode } from "../../schema/api/problem.ts";
import type { Outcome, Refusal } from "../platform/outcome.ts";

export const PROBLEM_TYPE = "application/problem+json";
const MOST_ERRORS = 10;

/** Carries a refusal out of a handler, to be answered in one place. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.detail);
    this.refusal = refusal;
  }
}

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Refused(outcome);
  return outcome.value;
}

export function problemResponse(
  { code, detail, errors, choices, retryAfter }: Refusal,
  extra: HeadersInit = {},
): Response {
  const { status, title } = PROBLEMS[code];
  const problem: Problem = { type: `/v1/problems/${code}`, title, status, detail, errors, choices };
  const headers = new Headers(extra);
  headers.set("content-type", PROBLEM_TYPE);
  if (status === 401) headers.set("www-authenticate", "Bearer");
  if (retryAfter) headers.set("retry-after", String(retryAfter));
  return new Response(JSON.stringify(problem), { status, headers });
}

/** Names each field that failed its schema, with the cause. */
export function refusalOf({ issues }: z.core.$ZodError): Refusal {
  const errors = issues
    .flatMap((issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map((key) => ({ path: [...issue.path, key], message: "There is no such field." }))
        : issue,
    )
    .slice(0, MOST_ERRORS)
    .map(({ path, message }) => ({
      field: path.join(".") || "body",
      message: message.replace(/^Invalid input: (.*), received undefined$/, "Missing: $1"),
    }));
  const detail = errors.map(({ field, message }) => `${field}: ${message.replace(/\.?$/, ".")}`).join(" ");
  return { ok: false, code: "invalid-input", detail, errors };
}

/** A route's errors, for the OpenAPI document. Handlers throw them, so they add nothing to a handler's type. */
export function problems(...codes: ProblemCode[]): object {
  const all: ProblemCode[] = [...codes, "internal-error", "unavailable"];
  const byStatus = Map.groupBy(all, (code) => PROBLEMS[code].status);
  return Object.fromEntries(
    Array.from(byStatus, ([status, group]) => [
      status,
      {
        description: group.map((code) => `\`${code}\`: ${PROBLEMS[code].title}.`).join(" "),
        content: { [PROBLEM_TYPE]: { schema: Problem } },
      },
    ]),
  );
}

/** Checks input whose schema is known only once the request has been routed. */
export function parsed<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (!result.success) throw new Refused(refusalOf(result.error));
  return result.data;
}
