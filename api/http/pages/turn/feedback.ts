import { html, type Markup } from "../../../../board/markup.ts";
import type { ReplyOutcome } from "../../../mail/writing/news.ts";
import type { Reply } from "../../../objects/game/replies/replies.ts";
import { alertOf } from "../page.ts";
import type { Submission } from "./submission.ts";

/** What a page says of the form that she has just sent. */
export interface Feedback {
  moved: boolean;
  notes: string[];
  help: boolean;
  /** What she typed, unless it was all used. */
  typed: string;
  /** Whether that goes back in the box. If some of it was used, sending it again would repeat that part. */
  isResendable: boolean;
  /** The actions that she picked and that were not taken. */
  pending: string[];
}

export const NO_FEEDBACK: Feedback = {
  moved: false,
  notes: [],
  help: false,
  typed: "",
  isResendable: false,
  pending: [],
};

/** The game's answer to a move that left her turn open. The page that a move redirects to says it too. */
export const GOES_ON = "Done so far. Your turn goes on.";

/** Whether the page that a move redirects to says all that there is to say. */
export function needsNoAnswer({ text }: Submission, outcomes: readonly ReplyOutcome[]): boolean {
  const isRoutine = outcomes.every(({ answer }) => answer.every((sentence) => sentence === GOES_ON));
  return text === "" && isRoutine && outcomes.some(({ moved }) => moved);
}

/** `outcomes` has one for each of the replies that was sent. */
export function feedbackOn(
  { text, choice, actions }: Submission,
  replies: readonly Reply[],
  outcomes: readonly ReplyOutcome[],
): Feedback {
  const moved = outcomes.some((outcome) => outcome.moved);
  const wereOrdersSaved = replies.length > 1 && outcomes[0]?.moved === true;
  const last = outcomes.at(-1);
  const said = replies[outcomes.length - 1]?.say ?? [];
  const answers = outcomes.flatMap((outcome) =>
    outcome.answer.filter((sentence) => outcome === last || sentence !== GOES_ON),
  );
  const help = outcomes.some((outcome) => outcome.help);
  const wasTextPlayed = choice === null && text !== "" && last?.moved === true;
  const wasTextPassedOver =
    choice !== null && text.split("\n").filter((line) => line.trim()).length > said.length;
  const notes = [
    ...(wereOrdersSaved && !last?.moved
      ? [
          choice === null
            ? "Your orders are saved."
            : "Your orders are saved, and made the move before your choice could.",
        ]
      : []),
    ...answers,
    ...(wasTextPassedOver
      ? [
          `You tapped a choice, so what you wrote was not used${said.length > 0 ? ", apart from its messages" : ""}.`,
        ]
      : []),
    ...(!moved && !help && answers.length === 0 ? ["Nothing was changed."] : []),
  ];
  const wasAllUsed = wasTextPlayed && notes.every((note) => note === GOES_ON);
  return {
    moved,
    notes,
    help,
    typed: wasAllUsed ? "" : text,
    isResendable: !wasTextPlayed && said.length === 0,
    pending: moved ? [] : actions,
  };
}

export function drawNotes(notes: readonly string[]): Markup[] {
  return notes.map((note) =>
    note === GOES_ON ? html`<p class="done" role="status">${note}</p>` : alertOf(note),
  );
}

/** What she typed, for her to copy. */
export function drawTyped(typed: string): Markup {
  return html`${typed ? html`<p class="quiet">You wrote:</p><blockquote dir="auto">${typed}</blockquote>` : null}`;
}
