import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { RequestFailure } from "../network/api.ts";
import { messageOf } from "../ui/attempt.ts";
import { Alert } from "../ui/parts.tsx";

const explain = (failure: unknown): string =>
  failure instanceof RequestFailure && failure.status === 429
    ? "You have asked the coach a lot in a short time. Wait a few seconds, and try again."
    : `The coach could not answer. ${messageOf(failure)}`;

/** Why the coach has not answered, if a request failed. */
export function Failure(props: { failure: unknown; retry(): void }): JSX.Element {
  return (
    <Show when={props.failure}>
      <Alert message={explain(props.failure)} />
      <button type="button" class="small" onClick={() => props.retry()}>
        Try again
      </button>
    </Show>
  );
}
