import { html, type Markup } from "../../../../board/markup.ts";
import type { Proposal, ProposedMove, ReplyOutcome } from "../../../../schema/common/replies.ts";
import { GOES_ON } from "../../../objects/game/replies/moves.ts";
import type { Reply } from "../../../objects/game/replies/reply.ts";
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
  /** What her unsure move may have meant. */
  suggestion: (ProposedMove & Proposal) | null;
}

export const NO_FEEDBACK: Feedback = {
  moved: false,
  notes: [],
  help: false,
  typed: "",
  isResendable: false,
  pending: [],
  suggestion: null,
};

const MAILED = "How the race stands has been mailed to you.";
export const TO_CONFIRM =
  "You have been mailed a question. Confirm it from there, and until then nothing changes.";

/** Whoever has the key may use the page, so what needs the player herself goes to her address. */
export const needsMail = ({ status, proposal }: ReplyOutcome): boolean =>
  status === true || (proposal !== undefined && proposal.kind !== "move");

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
  if (last && needsMail(last)) answers.push(last.proposal ? TO_CONFIRM : MAILED);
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
    suggestion: last?.proposal?.kind === "move" ? last.proposal : null,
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
