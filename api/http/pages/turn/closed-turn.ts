import type { Context } from "hono";
import { html, type Markup } from "../../../../board/markup.ts";
import { PROBLEMS } from "../../../../schema/api/problem.ts";
import { GOES_ON } from "../../../objects/game/replies/moves.ts";
import type { Refusal } from "../../../platform/outcome.ts";
import type { HttpEnv } from "../../router.ts";
import { alertOf, page } from "../page.ts";
import { drawNotes, drawTyped, type Feedback } from "./feedback.ts";
import { type KeyToGame, raceUrl } from "./links.ts";

// The pages for a key that opens no turn. They tell nothing of the player, and of the race only whether it is over.

const SIGN_IN = { links: [{ label: "Sign in with your address", url: "/sign-in" }] };

/** In a browser that is signed in, the optional script puts her next waiting game in place of the form. */
function drawNextStep(turn: KeyToGame): Markup {
  return html`<div data-next-game="${turn.gameId}"></div>
<form method="post" action="/turn/${turn.key}/sign-in" class="just-moved" data-signed-out>
<p>Sign in to follow this race as its player, and to see your other races. The link goes to the address that this turn was mailed to.</p>
<button class="primary big">Mail me a sign-in link</button></form>
<p class="row"><a class="button" href="${raceUrl(turn)}">Open the race</a></p>`;
}

export function closedTurnPage(
  c: Context<HttpEnv>,
  turn: KeyToGame & { hasDebrief: boolean },
  { moved, notes, typed }: Feedback,
): Response {
  const waiting = moved
    ? "You will get a mail when it is your turn again."
    : "A link is good for one turn. Nothing was moved. Your latest mail has the present one.";
  const over = [
    { text: moved ? "The race is over." : "The race is over, so nothing was moved." },
    { links: [{ label: "See your debrief", url: raceUrl(turn, "/debrief") }] },
  ];
  return page(c, moved ? "Your turn is played" : "That turn is over", [
    // A repeated form gets its first answer again, by when the turn may be over.
    ...drawNotes(notes.filter((note) => note !== GOES_ON)),
    drawTyped(typed),
    ...(turn.hasDebrief ? over : [{ text: waiting }]),
    drawNextStep(turn),
  ]);
}

/** The optional script has this browser return to the race once she has signed in. */
export function linkSentPage(c: Context<HttpEnv>, turn: KeyToGame): Response {
  return page(c, "A link is on its way", [
    html`<p role="status" data-return-to="${turn.gameId}">Open it in this browser. It signs you in, and leads back to the race.</p>`,
    { links: [{ label: "Open the race", url: raceUrl(turn) }] },
  ]);
}

export function unknownLinkPage(c: Context<HttpEnv>, typed: string): Response {
  const body = [{ text: "It may be very old, or not have been copied whole." }, drawTyped(typed), SIGN_IN];
  return page(c, "That link leads nowhere", body, 404);
}

export function refusalPage(c: Context<HttpEnv>, title: string, refusal: Refusal, typed: string): Response {
  if (refusal.retryAfter) c.header("retry-after", `${refusal.retryAfter}`);
  const back = { label: "Back to your turn", url: `/turn/${encodeURIComponent(c.req.param("key") ?? "")}` };
  const body = [alertOf(refusal.detail), drawTyped(typed), { links: [back, ...SIGN_IN.links] }];
  return page(c, title, body, PROBLEMS[refusal.code].status);
}
