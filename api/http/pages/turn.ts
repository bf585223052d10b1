import type { Context } from "hono";
import { html, type Markup } from "../../../board/markup.ts";
import type { Decision } from "../../../schema/rulesets.ts";
import { NOTHING_TYPED, readLines } from "../../mail/reading/lines.ts";
import { helpBlocks, progressText, roadBlocks, storyBlocks, talkBlocks } from "../../mail/writing/race.ts";
import type { SeatReport } from "../../mail/writing/seat-report.ts";
import { gameObject } from "../../objects/stubs.ts";
import { hashOf } from "../../platform/credentials.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { callObject } from "../call-object.ts";
import { type HttpEnv, router } from "../router.ts";
import { openTurnKey } from "../turn-keys.ts";
import { FIELD_STYLE, formOf, page, submitButton } from "./page.ts";

/** Choices past this many are folded away, except the one that the player's link named. */
const MOST_UNFOLDED = 8;

function choiceForm({ id: decision, choices }: Decision, selected: string | undefined): Markup {
  const option = ({ id, label }: { id: string; label: string }): Markup =>
    html`<label style="display:block;margin:6px 0;padding:11px;border:1px solid #8d8a84;border-radius:6px"><input type="radio" name="choice" value="${id}" required ${id === selected ? "checked" : null}> ${label}</label>`;
  const isShown = ({ id }: { id: string }, index: number): boolean =>
    id === selected || index < MOST_UNFOLDED;
  const folded = choices.filter((choice, index) => !isShown(choice, index));
  return html`<form method="post" action="?"><input type="hidden" name="decision" value="${decision}">
${choices.filter(isShown).map(option)}
${folded.length > 0 ? html`<details><summary style="padding:11px 0">${folded.length} more</summary>${folded.map(option)}</details>` : null}
${submitButton("Confirm")}</form>`;
}

function typingForm(decision: Decision, hint: string, typed: string): Markup {
  return html`<form method="post" action="?" style="margin-top:18px"><input type="hidden" name="decision" value="${decision.id}">
<label>Or write it, as in a reply. ${hint}<textarea name="text" rows="2" required style="${FIELD_STYLE}">${typed}</textarea></label>
${submitButton("Send")}</form>`;
}

function turnPage(
  c: Context<HttpEnv>,
  report: SeatReport,
  decision: Decision,
  selected: string | undefined,
  notes: string[],
  typed = "",
): Response {
  const { view } = report;
  const { mail } = rulesetOf(view.ruleset);
  return page(c, `${view.title}, ${progressText(view)}`, [
    ...notes.map((text) => html`<p role="alert" style="padding:10px;background:#fdf0c8">${text}</p>`),
    { heading: decision.prompt },
    ...mail.briefing(view),
    choiceForm(decision, selected),
    ...roadBlocks(view),
    typingForm(decision, mail.hint(view), typed),
    ...talkBlocks(report),
    ...storyBlocks(report),
    ...helpBlocks(view),
  ]);
}

function overPage(c: Context<HttpEnv>, gameId: string, justMoved: boolean): Response {
  const links: Block = { links: [{ label: "Open the race", url: `/games/${gameId}` }] };
  return justMoved
    ? page(c, "Your turn is played", [{ text: "You will get a mail when it is your turn again." }, links])
    : page(c, "That turn is over", [
        { text: "A link is good for one turn. Nothing was moved. Your latest mail has the present one." },
        links,
      ]);
}

function unknownPage(c: Context<HttpEnv>): Response {
  return page(
    c,
    "That link leads nowhere",
    [{ text: "It may be very old, or not have been copied whole." }],
    404,
  );
}

const open = (c: Context<HttpEnv>, key: string): ReturnType<typeof openTurnKey> =>
  callObject(() => openTurnKey(c.env, key));

export const turn = router();

turn.get("/turn/:key", async (c) => {
  const opened = await open(c, c.req.param("key"));
  if (!opened) return unknownPage(c);
  const decision = opened.report?.view.you?.decision;
  if (!opened.report || !decision) return overPage(c, opened.gameId, c.req.query("moved") !== undefined);
  const choice = c.req.query("choice");
  // A link's choice applies only to the decision that its mail showed.
  const isStale = choice !== undefined && !opened.isAsShown;
  return turnPage(
    c,
    opened.report,
    decision,
    isStale ? undefined : choice,
    isStale ? ["That decision is settled. Here is your next one."] : [],
  );
});

turn.post("/turn/:key", async (c) => {
  const key = c.req.param("key");
  const before = await open(c, key);
  if (!before) return unknownPage(c);
  const field = await formOf(c);
  const text = field("text");
  const lines = text.split(/\r?\n/).map((line) => line.trim());
  const written = readLines({ parts: [lines], inline: [] }, rulesetOf(before.ruleset).reader.vocabulary, [
    before.playerName,
  ]);
  const reply = text ? written : { ...NOTHING_TYPED, picked: { actions: [], choice: field("choice") } };
  // A second tap is the same reply.
  const id = hashOf(
    JSON.stringify([field("decision"), field("choice"), text, text && before.report?.view.seq]),
  );
  const outcome = await callObject(() =>
    gameObject(c.env, before.gameId).reply(hashOf(key), { id, ...reply, decision: field("decision") }),
  );
  if (!outcome.ok) return unknownPage(c);
  const { moved, answer } = outcome.value;
  if (moved && !text) return c.redirect("?moved", 303);

  const report = (await open(c, key))?.report;
  const decision = report?.view.you?.decision;
  return report && decision
    ? turnPage(c, report, decision, undefined, [...answer], moved || written.say.length > 0 ? "" : text)
    : overPage(c, before.gameId, moved);
});
