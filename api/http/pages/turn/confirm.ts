import type { Context } from "hono";
import { html, type Markup } from "../../../../board/markup.ts";
import type { Proposal, ProposedMove } from "../../../../schema/common/replies.ts";
import type { HttpEnv } from "../../router.ts";
import type { OpenedKey } from "../../turn-keys.ts";
import { page } from "../page.ts";
import { type KeyToGame, raceUrl } from "./links.ts";

// Asking a player whether a guess at her move is right, or whether she means a change to her seat.

/** Part of the turn's form. Its button sends the guess as if she had typed it. */
export function drawSuggestion({ question, lines }: ProposedMove & Proposal): Markup {
  return html`<section class="panel due" aria-label="A question"><h2>${question}</h2>
<button class="primary big" name="suggested" value="${lines.join("\n")}">Yes</button></section>`;
}

/** A page that says something, and leads to the turn if there is one. */
export function notePage(
  c: Context<HttpEnv>,
  turn: KeyToGame,
  title: string,
  notes: readonly string[],
  hasTurn: boolean,
): Response {
  const links = [
    ...(hasTurn ? [{ label: "Go to your turn", url: `/turn/${turn.key}` }] : []),
    { label: "Open the race", url: raceUrl(turn) },
  ];
  return page(c, title, [...notes.map((text) => ({ text })), { links }]);
}

/** The page behind the Yes of an answer. */
export function questionPage(
  c: Context<HttpEnv>,
  key: string,
  { gameId, title, proposal, report, isAsShown }: OpenedKey,
): Response {
  const isOpen = proposal && (proposal.kind !== "move" || (report && isAsShown));
  if (!isOpen)
    return notePage(
      c,
      { gameId, key },
      "That question is settled",
      ["There is nothing to confirm."],
      report !== null,
    );
  const otherwise = report
    ? { label: "No, go to my turn", url: `/turn/${key}` }
    : { label: "No, open the race", url: raceUrl({ gameId, key }) };
  return page(c, proposal.question, [
    { text: `The race is ${title}.`, tone: "quiet" },
    html`<form method="post"><button class="primary big">Yes</button></form>`,
    { links: [otherwise] },
  ]);
}
