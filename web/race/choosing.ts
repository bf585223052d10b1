import { createEffect, createMemo, untrack } from "solid-js";
import type { View } from "../../schema/rulesets.ts";
import { PAGES } from "../rulesets.ts";
import { keepInTab } from "../storage/tab-storage.ts";
import { createAttempt } from "../ui/attempt.ts";
import type { LiveGame } from "./live.ts";
import type { Replay } from "./replay.ts";

/** Her decision in the making, which the buttons and the board share. */
export interface Choosing {
  selected(): string | null;
  select(choice: string | null): void;
  /** The first tap selects, and the second commits. */
  tap(choice: string): void;
  /** Takes the actions and then makes the choice, for as long as that decision is open. */
  play(decision: string, choice: { id: string; actions?: string[] }): void;
  sending(): boolean;
  error(): string | null;
}

const SECOND_TAP_MS = 600;

export function createChoosing(props: { game: LiveGame; view: View }, replay: Replay): Choosing {
  const attempt = createAttempt();
  const decision = createMemo(() => props.view.you?.decision?.id);
  // A phone may discard the tab between her two taps.
  const { get: mark, change: setMark } = keepInTab<{ decision?: string; choice: string | null }>(
    `selected.${untrack(() => props.view.id)}`,
    { choice: null },
  );
  const selected = (): string | null => (mark().decision === decision() ? mark().choice : null);
  let askedAt = 0;
  createEffect(
    decision,
    () => {
      askedAt = performance.now();
      attempt.clearError();
    },
    { defer: true },
  );

  const select = (choice: string | null): void => {
    if (attempt.busy()) return;
    // A preview is of the race as it stands.
    replay.timeline.goLive();
    setMark({ decision: decision(), choice });
  };
  return {
    selected,
    select,
    sending: attempt.busy,
    error: attempt.error,
    play(asked, { id, actions = [] }) {
      if (attempt.busy() || asked !== decision()) return;
      select(id);
      // An action may settle the decision, and so may the clock or another tab.
      const isOpen = (): boolean => props.game.view()?.you?.decision?.id === asked;
      void attempt.run(async () => {
        for (const action of actions) if (isOpen()) await props.game.send("actions", { action });
        if (isOpen()) await props.game.send("moves", { decision: asked, choice: id });
      });
    },
    tap(choice) {
      const asked = props.view.you?.decision;
      if (!asked || attempt.busy()) return;
      const commits = choice === selected() || PAGES[props.view.ruleset].instant.includes(asked.kind);
      // A second tap that was meant for the last decision must not make the same choice in this one.
      if (
        commits &&
        choice === mark().choice &&
        choice !== selected() &&
        performance.now() - askedAt < SECOND_TAP_MS
      )
        return;
      select(choice);
      if (!commits) return;
      void attempt.run(() => props.game.send("moves", { decision: asked.id, choice }));
    },
  };
}
