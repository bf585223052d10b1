import { createEffect, onSettled } from "solid-js";
import type { Decision, View } from "../../schema/rulesets.ts";
import { recallInTab, rememberInTab } from "../storage/tab-storage.ts";
import type { Choosing } from "./choosing.ts";

interface Selection {
  decision: string;
  choice: string;
}

/** Selects again the choice that she had selected before the tab was reloaded, if that decision is still open. */
export function keepSelection(props: { view: View; decision: Decision; choosing: Choosing }): void {
  const key = (): string => `selected.${props.view.id}`;
  onSettled(() => {
    const kept = recallInTab<Selection>(key());
    const { id, choices } = props.decision;
    if (kept?.decision === id && choices.some((choice) => choice.id === kept.choice))
      props.choosing.select(kept.choice);
  });
  createEffect(
    () => {
      const choice = props.choosing.selected();
      return { key: key(), selection: choice === null ? null : { decision: props.decision.id, choice } };
    },
    ({ key, selection }) => rememberInTab(key, selection),
    { defer: true },
  );
}
