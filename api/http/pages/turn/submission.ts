import type { Context } from "hono";
import { NOTHING_TYPED, type ReplyText, readLines } from "../../../mail/reading/lines.ts";
import type { Reply } from "../../../objects/game/replies/reply.ts";
import type { TurnKeyAccess } from "../../../objects/game/turn-keys.ts";
import { hashOf } from "../../../platform/credentials.ts";
import { rulesetOf } from "../../../rulesets/registry.ts";
import type { HttpEnv } from "../../router.ts";
import { formOf } from "../form.ts";
import { kindOf } from "./action-kinds.ts";
import { LINK_FIELD } from "./links.ts";

// Turning the page's form into replies for the game.

/** More than any form offers at once. */
const MOST_ACTIONS = 100;

export interface Submission {
  decision: string;
  /** The `seq` of the view that the page showed. It tells a second tap from the same orders given again later. */
  seq: string;
  choice: string | null;
  /** The ids of the actions that she picked. An order that she left alone is not among them. */
  actions: string[];
  text: string;
  /** The query of the page's own link that she tapped. Nothing is then played. */
  link: string | null;
}

export async function readSubmission(c: Context<HttpEnv>): Promise<Submission> {
  const { field, fields, names } = await formOf(c);
  // Each group of radio buttons needs a name of its own, which starts as the other fields' name does.
  const picked = names.filter((name) => name.startsWith("action")).flatMap(fields);
  // A button has one value, so Confirm carries its link's actions in the address that it posts to.
  const actions = new Set([...picked, ...(c.req.queries("with") ?? [])]);
  return {
    decision: field("decision"),
    seq: field("seq"),
    choice: field("choice") || null,
    actions: [...actions].slice(0, MOST_ACTIONS),
    text: field("suggested") || field("text"),
    link: fields(LINK_FIELD)[0] ?? null,
  };
}

function readText(text: string, { ruleset, player }: TurnKeyAccess): ReplyText {
  if (!text) return NOTHING_TYPED;
  const lines = text.split(/\r?\n/).map((line) => line.trim());
  return readLines({ parts: [lines], inline: [] }, rulesetOf(ruleset).reader.vocabulary, [
    player?.name ?? "",
  ]);
}

/**
 * One reply, as a rule, and none for an empty form. Her actions go ahead in a reply of their own if her move is typed, or if they may settle the
 * decision: her choice would then fall on the next one, which she has not seen.
 */
export function repliesTo(submission: Submission, access: TurnKeyAccess): Reply[] {
  const { report } = access;
  const { decision, choice, text } = submission;
  const offered = report?.view.you?.actions ?? [];
  // In the order of the view, where an order for one round follows the standing one that would clear it.
  const placeOf = (action: string): number => offered.findIndex(({ id }) => id === action);
  const actions = submission.actions.toSorted((a, b) => placeOf(a) - placeOf(b));
  const maySettle = offered.some((action) => actions.includes(action.id) && kindOf(action).maySettle);

  // A second tap is the same reply. A form from before there was a `seq` is told apart by the present one.
  const id = hashOf(JSON.stringify([submission, text && !submission.seq && report?.view.seq]));
  const written = readText(text, access);
  // A tapped choice is her move. Of what she wrote beside it, only messages are taken.
  const picking = (some: string[]): Reply => ({
    ...NOTHING_TYPED,
    say: written.say,
    id,
    decision,
    picked: { actions: some, choice },
  });
  const isTyped = choice === null && text !== "";
  const isInEffect = (action: string): boolean => offered[placeOf(action)]?.data.active === true;
  const changesOrders = !actions.every(isInEffect);
  if (choice === null && !isTyped && actions.length === 0) return [];
  const goAhead = changesOrders && (isTyped || (choice !== null && maySettle));
  if (!isTyped && !goAhead) return [picking(actions)];

  const orders: Reply = { ...NOTHING_TYPED, id: `${id}/orders`, decision, picked: { actions, choice: null } };
  return [...(goAhead ? [orders] : []), isTyped ? { ...written, id, decision } : picking([])];
}
