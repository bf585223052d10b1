import type { Context } from "hono";
import type { Subject } from "../../../../board/framing.ts";
import { layoutOf } from "../../../../board/layout.ts";
import { html, type Markup } from "../../../../board/markup.ts";
import { DRAWINGS, TURN_PARTS } from "../../../../board/rulesets.ts";
import { drawStillBoard } from "../../../../board/still.ts";
import { progressOf } from "../../../../board/words.ts";
import type { Decision, View } from "../../../../schema/rulesets.ts";
import { timeLeft } from "../../../../schema/words.ts";
import { conditionBlocks, helpBlocks, storyBlocks, talkBlocks } from "../../../mail/writing/race.ts";
import type { SeatReport } from "../../../mail/writing/seat-report.ts";
import { must } from "../../../platform/outcome.ts";
import type { Block } from "../../../rulesets/mail-blocks.ts";
import { rulesetOf } from "../../../rulesets/registry.ts";
import type { HttpEnv } from "../../router.ts";
import { pageMarkupOf, sitePage } from "../page.ts";
import { drawChoices, drawConfirmation } from "./choices.ts";
import { drawSuggestion } from "./confirm.ts";
import { drawNotes, drawTyped, type Feedback } from "./feedback.ts";
import { type KeyToGame, LINK_FIELD, linkNaming, type Named, raceUrl } from "./links.ts";
import { drawOrders } from "./orders.ts";
import { drawRiders, drawTeams } from "./riders.ts";

// The page for a turn that is open. It is one form, so whichever button she taps, her orders and her text go with it.

/**
 * Enter in a field presses a form's first button. This one is disabled, so Enter makes no move. From a radio button or a
 * checkbox Chromium goes on to the next, which only shows the page again.
 */
const NO_DEFAULT_BUTTON = html`<button disabled hidden></button><button hidden name="${LINK_FIELD}" value="stay"></button>`;

function subjectOf(view: View, selected: string | null): Subject {
  const figures = DRAWINGS[view.ruleset].figures(view);
  return {
    figures,
    focus: figures.filter(({ seat }) => seat === view.you?.seat).map(({ id }) => id),
    targets: TURN_PARTS[view.ruleset].targets(view, selected),
    selected,
  };
}

function drawBoard(view: View, decision: Decision, subject: Subject): Markup {
  const board = drawStillBoard(layoutOf(DRAWINGS[view.ruleset], view), subject, (choice) => ({
    name: LINK_FIELD,
    value: linkNaming("choice", choice, decision.id),
    label: decision.choices.find(({ id }) => id === choice)?.label ?? choice,
  }));
  return html`<section class="panel stage board" aria-label="The board">${board}</section>`;
}

/** Whether the board has no rider and nothing to tap, as at a draft. It would then only push her choices off a phone's first screen. */
const isRoadEmpty = ({ figures, targets }: Subject): boolean =>
  figures.every(({ spot }) => !spot) && !targets?.length;

function drawDecision(view: View, decision: Decision, selected: string | null, pending: string[]): Markup {
  const { briefing, aboutOrders } = TURN_PARTS[view.ruleset];
  const choices = drawChoices(view, decision, selected);
  const orders = drawOrders(view, { decision: decision.id, pending });
  const controls = aboutOrders.includes(decision.kind)
    ? html`${orders}<div class="pinned">${choices}</div><button class="link">Save these orders, and decide later</button>`
    : html`${choices}${orders && html`<details${pending.length > 0 ? " open" : ""}><summary>Orders and settings</summary>${orders}<p class="quiet">These go with the choice that you tap.</p><button>Save them now</button></details>`}`;
  const { deadline } = decision;
  return html`<section class="panel due" aria-label="Your turn"><h2>${decision.prompt}</h2>${briefing(view)}${controls}
${deadline ? html`<p class="quiet"><time datetime="${deadline}">${timeLeft(deadline, Date.now())} left</time>, and then it is played for you.</p>` : null}</section>`;
}

function drawTypingBox(view: View, { typed, isResendable, help }: Feedback): Markup {
  const text = isResendable ? typed : "";
  return html`<details class="panel" id="write"${text || help ? " open" : ""}><summary>Write your move, or a message</summary>
<label class="wide">${rulesetOf(view.ruleset).mail.hint(view)} A line that starts "say:" goes to the table.<textarea name="text" rows="3" autocapitalize="off" dir="auto">${text}</textarea></label>
<button>Send</button>
<details${help ? " open" : ""}><summary>Help</summary>${helpBlocks(view).map(pageMarkupOf)}</details></details>`;
}

const panelOf = (blocks: readonly Block[]): Markup | null =>
  blocks.length > 0 ? html`<div class="panel">${blocks.map(pageMarkupOf)}</div>` : null;

export function openTurnPage(
  c: Context<HttpEnv>,
  turn: KeyToGame,
  report: SeatReport,
  named: Named | null,
  feedback: Feedback,
): Response {
  const { view } = report;
  const you = must(view.you, "a seat in a turn");
  const decision = must(you.decision, "a decision in a turn");
  const selected = named?.choice?.id ?? null;
  const subject = subjectOf(view, selected);
  const board = drawBoard(view, decision, subject);
  const question = drawDecision(view, decision, selected, feedback.pending);
  const typingBox = drawTypingBox(view, feedback);
  // An answer to what she typed has the box beside it.
  const isTyping = feedback.help || (feedback.typed !== "" && feedback.isResendable);
  const main = html`<form method="post" action="?" class="turn${feedback.moved ? " just-moved" : ""}">${NO_DEFAULT_BUTTON}
<input type="hidden" name="decision" value="${decision.id}"><input type="hidden" name="seq" value="${view.seq}">
<div class="heading"><h1>${view.title}</h1><p><span class="milestone">${progressOf(view)}</span> You are ${view.seats[you.seat]?.team ?? ""}.</p></div>
${drawNotes(feedback.notes)}${feedback.isResendable ? null : drawTyped(feedback.typed)}${feedback.suggestion && drawSuggestion(feedback.suggestion)}${isTyping ? typingBox : null}
${named && drawConfirmation(view, decision, named)}
${isRoadEmpty(subject) ? [question, board] : [board, question]}
${isTyping ? null : typingBox}
${panelOf(conditionBlocks(view))}${panelOf(talkBlocks(report))}${panelOf(storyBlocks(report))}${drawRiders(view)}${drawTeams(view)}
<p class="row"><a class="button" href="${raceUrl(turn)}">Open the race</a><a class="button" href="/manual/${view.ruleset}">Rules</a></p></form>`;
  return sitePage(c, `Your turn · ${view.title}`, main);
}
