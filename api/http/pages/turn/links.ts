import type { Action } from "../../../../board/actions.ts";
import type { View } from "../../../../schema/rulesets.ts";
import { gamePath } from "../../../mail/writing/game-url.ts";

// A link can name a choice, actions, or both. Following it changes nothing: the page asks her to confirm them.

export interface Named {
  choice: { id: string; label: string } | null;
  actions: Action[];
}

/** The page's own links are buttons of this name, so that what she has filled in goes with them. */
export const LINK_FIELD = "link";

/** The value of such a button. It gives its decision, as the turn may have moved on since the mail. */
export function linkNaming(what: "choice" | "action", id: string, decision: string): string {
  return `${new URLSearchParams({ [what]: id, decision })}`;
}

/** What a link names, or why that cannot be offered. `isAsMailed` is whether the mail's decision is still the open one. */
export function readLink(
  query: URLSearchParams,
  { you }: View,
  isAsMailed: boolean,
): { named: Named | null; trouble: string | null } {
  const [choiceId, actionIds] = [query.get("choice"), new Set(query.getAll("action"))];
  if (!you?.decision || (choiceId === null && actionIds.size === 0)) return { named: null, trouble: null };
  const isOpen = query.has("decision") ? query.get("decision") === you.decision.id : isAsMailed;
  if (!isOpen) return { named: null, trouble: "That decision is settled. Here is your next one." };

  const choice = you.decision.choices.find(({ id }) => id === choiceId) ?? null;
  const actions = you.actions.filter(({ id }) => actionIds.has(id));
  return (choiceId !== null && !choice) || actions.length < actionIds.size
    ? { named: null, trouble: "What that link names is not on offer. Here is what is." }
    : { named: { choice, actions }, trouble: null };
}

/** A turn key, and the game that it belongs to. */
export interface KeyToGame {
  gameId: string;
  key: string;
}

/** The race in the app, or a page below it. With the key, the app can offer her a sign-in link. */
export const raceUrl = ({ gameId, key }: KeyToGame, below = ""): string => gamePath(gameId, key, below);
