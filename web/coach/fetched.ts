import { createSignal, onSettled } from "solid-js";
import { get } from "../network/api.ts";

export interface Fetched<Answer> {
  answer(): Answer | undefined;
  failure(): unknown;
  retry(): void;
}

/** Fetches an answer that never changes, once its component is shown. */
export function createFetched<Answer extends object>(path: string): Fetched<Answer> {
  const [state, setState] = createSignal<{ answer?: Answer; failure?: unknown }>({});
  const load = (): void =>
    void get<Answer>(path).then(
      (answer) => setState({ answer }),
      (failure) => setState({ failure }),
    );
  onSettled(load);
  return {
    answer: () => state().answer,
    failure: () => state().failure,
    retry() {
      setState({});
      load();
    },
  };
}
