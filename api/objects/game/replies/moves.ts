import type { Proposal, ReplyOutcome } from "../../../../schema/common/replies.ts";
import { applyInstructions } from "../../../engine/instructions.ts";
import { decisionId, questionFor } from "../../../engine/step.ts";
import { NOTHING_TYPED, quoted, type ReplyText } from "../../../mail/reading/lines.ts";
import { type Verdict, verdictOn } from "../../../mail/reading/verdict.ts";
import { must } from "../../../platform/outcome.ts";
import { rulesetOf } from "../../../rulesets/registry.ts";
import type { Store } from "../store.ts";
import { isCurrent, NO_TURN, type TurnKey } from "../turn-keys.ts";
import { asksFor, type Reply } from "./reply.ts";

// Playing the move in a reply, or asking whether a guess at it is right.

export type Done = Pick<ReplyOutcome, "moved" | "answer" | "proposal" | "wantsRematch">;

export const NOTHING_DONE: Done = { moved: false, answer: [] };

export const notDone = (why: string): Done => ({ moved: false, answer: [why] });

export const GOES_ON = "Done so far. Your turn goes on.";

const SETTLED = notDone("That decision was settled already, so nothing was moved.");

/** What she typed, read beside the question that her mail asked. */
function inAnswerTo(proposal: Proposal | null, reply: Reply): ReplyText {
  if (proposal?.kind !== "move") return reply;
  if (asksFor(reply, "yes")) return { ...NOTHING_TYPED, moves: proposal.lines };
  if (reply.opensWithYes && reply.moves.length > 0) {
    const doubt = "It is unclear whether that adds to the move that you were asked about, or repeats it.";
    return {
      ...NOTHING_TYPED,
      doubt,
      guesses: [[...proposal.lines, `then ${reply.moves.join(", ")}`], reply.moves],
    };
  }
  return reply.doubt && !asksFor(reply, "no")
    ? { ...reply, guesses: [...reply.guesses, proposal.lines] }
    : reply;
}

function sentencesFor({ steps, trouble }: Verdict, { moves, initial }: ReplyText, goesOn: boolean): string[] {
  if (trouble)
    return [`${trouble} ${steps.length > 0 ? "What came before that stands." : "Nothing was moved."}`];
  if (steps.length === 0) return moves.length > 0 ? ["That changed nothing. It is still your turn."] : [];
  if (!goesOn) return [];
  return [GOES_ON, ...(initial ? [`${quoted(initial)} was taken for your signature.`] : [])];
}

export function playMove(store: Store, key: TurnKey, reply: Reply): Done {
  const text = inAnswerTo(key.proposal, reply);
  const { picked } = reply;
  if (!picked && text.moves.length === 0 && !text.doubt) return NOTHING_DONE;
  if (!isCurrent(store, key)) {
    if (!picked && text.moves.length + text.guesses.length === 0) return notDone(text.doubt ?? "");
    return notDone(
      `${key.turn === NO_TURN ? "That mail takes no move" : "That turn is over"}, so nothing was moved.`,
    );
  }
  const { context } = store;
  const open = must(questionFor(context.rules, context.snapshot, key.seat), "a decision in a turn");
  if (reply.decision !== undefined && reply.decision !== decisionId(key.seat, open)) return SETTLED;
  const isConfirmed = key.proposal?.kind === "move" && asksFor(reply, "yes");
  if (key.proposal?.kind === "move" && isConfirmed && key.proposal.decision !== open.key) return SETTLED;

  const { reader } = rulesetOf(context.rules.info.id);
  const shown = reply.decision === undefined && !isConfirmed ? key.shown : open.key;
  const verdict = picked
    ? { ...applyInstructions(context, reader, key.seat, picked), suggestion: null }
    : verdictOn(text, context, reader, key.seat, shown);
  for (const step of verdict.steps) store.commit(step);

  const { suggestion } = verdict;
  return {
    moved: verdict.steps.length > 0,
    answer: sentencesFor(verdict, text, isCurrent(store, key)),
    ...(suggestion && {
      proposal: {
        kind: "move",
        lines: suggestion.lines,
        decision: open.key,
        question: `Did you mean “${suggestion.meaning}”?`,
      },
    }),
  };
}
