import type { Problem, ProblemCode } from "../../schema/api/problem.ts";
import type { StageDay } from "../../schema/daily-records.ts";

/** A refusal is a value, so it crosses from an object to the Worker unharmed and becomes a problem there. */
export interface Refusal extends Pick<Problem, "detail" | "errors" | "choices"> {
  ok: false;
  code: ProblemCode;
  /** Seconds until it is worth trying again. */
  retryAfter?: number;
  /** The club whose members this would not be refused to. It is for the Worker, and is never sent. */
  unlessInClub?: string;
  /** Likewise, the daily stage whose finishers this would not be refused to. */
  unlessFinished?: StageDay;
}

export type Outcome<Value> = { ok: true; value: Value } | Refusal;

export function accept<Value>(value: Value): Outcome<Value> {
  return { ok: true, value };
}

/** Refuses a request, naming the field at fault if there is one. */
export function refuse(code: ProblemCode, message: string, field?: string): Refusal {
  if (field === undefined) return { ok: false, code, detail: message };
  return { ok: false, code, detail: `${field}: ${message}`, errors: [{ field, message }] };
}

export const KEY_REUSED = refuse(
  "key-reused",
  "You have used that key for a different request.",
  "Idempotency-Key",
);

export function invalid(field: string, message: string): Refusal {
  return refuse("invalid-input", message, field);
}

/** Refuses a choice or an action, and says what is on offer instead. */
export function notOffered(
  field: "choice" | "action",
  id: string,
  offers: readonly { id: string; label: string }[],
  what = `one of your ${field}s`,
): Refusal {
  const legal =
    offers.length > 0 ? `Choose from: ${offers.map((offer) => offer.id).join(", ")}.` : "There are none now.";
  return {
    ...refuse("illegal-choice", `"${id}" is not ${what}. ${legal}`, field),
    choices: offers.map((offer) => ({ id: offer.id, label: offer.label })),
  };
}

/** For a value whose absence is a bug, not bad input. */
export function must<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`Expected ${what}.`);
  return value;
}
