import { eq } from "drizzle-orm";
import { NewMessage } from "../../../../schema/api/talk.ts";
import { replies } from "../../../../schema/tables/game.ts";
import { applyInstructions, type Picked } from "../../../engine/instructions.ts";
import { decisionId, questionFor } from "../../../engine/step.ts";
import type { ReplyText } from "../../../mail/reading/lines.ts";
import { verdictOn } from "../../../mail/reading/verdict.ts";
import type { ReplyOutcome } from "../../../mail/writing/news.ts";
import { must } from "../../../platform/outcome.ts";
import { rulesetOf } from "../../../rulesets/registry.ts";
import { say } from "../messages.ts";
import type { Store } from "../store.ts";
import { isCurrent, type TurnKey } from "../turn-keys.ts";

// Acting on a reply to a mail, or on a form from the page behind its links.

export interface Reply extends ReplyText {
  /** Identifies the message, and is the same for each delivery of it. */
  id: string;
  /** Only from a page: the decision that it showed, and what she picked if she typed nothing. */
  decision?: string;
  picked?: Picked;
}

const PRIVATE_LINK = /\S*(?:turn[/+]|sign-in\/|unsubscribe\/)\w+\.\w+\S*/gi;

/** Posts a reply's `say:` lines, and gives a sentence for each reason that any was refused. */
function postMessages(store: Store, { seat, playerId }: TurnKey, { id, say: lines }: Reply): string[] {
  const troubles = lines.flatMap((text, index) => {
    const message = NewMessage.safeParse({ text: text.replace(PRIVATE_LINK, "(a private link)") });
    if (!message.success) return message.error.issues[0]?.message ?? [];
    const said = say(store.db, store.facts, { seat, playerId }, message.data, `${id}/${index}`, Date.now());
    return said.ok ? [] : said.detail;
  });
  if (lines.length > 0) store.recountMessages();
  return [...new Set(troubles)].map((why) => `Your message was not passed on. ${why}`);
}

function applyReply(store: Store, key: TurnKey, reply: Reply): ReplyOutcome {
  const help = reply.requests.some(({ kind }) => kind === "help");
  if (!isCurrent(store, key)) {
    const unsaid = reply.say.length > 0 ? " Your message was not passed on." : "";
    return { moved: false, answer: [`That turn is over, so nothing was moved.${unsaid}`], help };
  }
  const { moves, decision, picked } = reply;
  const open = must(questionFor(store.facts.rules, store.facts.snapshot, key.seat), "a decision in a turn");
  if (decision !== undefined && decision !== decisionId(key.seat, open))
    return {
      moved: false,
      answer: ["That decision was settled already, so nothing was moved."],
      help: false,
    };
  const shown = decision === undefined ? key.shown : open.key;
  const { reader } = rulesetOf(store.facts.rules.info.id);
  const unsaid = postMessages(store, key, reply);
  const { steps, trouble } = picked
    ? applyInstructions(store.context, reader, key.seat, picked)
    : verdictOn(reply, store.context, reader, key.seat, shown);
  for (const step of steps) store.commit(step);

  const moved = steps.length > 0;
  const answer = [
    ...(trouble ? [`${trouble} ${moved ? "What came before that stands." : "Nothing was moved."}`] : []),
    ...(!trouble && moved && isCurrent(store, key) ? ["Done so far. Your turn goes on."] : []),
    ...(!trouble && !moved && moves.length > 0 ? ["That changed nothing. It is still your turn."] : []),
    ...(unsaid.length === 0 && !moved && reply.say.length > 0 ? ["Your message went to the table."] : unsaid),
  ];
  return {
    moved,
    answer: moved || help || answer.length > 0 ? answer : ["No move was found in your reply."],
    help,
  };
}

/** Acts on a reply once. A second delivery gets the first outcome. */
export function takeReply(store: Store, key: TurnKey, reply: Reply): ReplyOutcome {
  const { db } = store;
  const id = `${key.hash}/${reply.id}`;
  const earlier = db.select().from(replies).where(eq(replies.id, id)).get();
  if (earlier) return earlier.verdict;
  return store.transaction(() => {
    const outcome = applyReply(store, key, { ...reply, id });
    // A late reply stays late, so it need not be remembered.
    if (outcome.moved || isCurrent(store, key)) db.insert(replies).values({ id, verdict: outcome }).run();
    return outcome;
  });
}
