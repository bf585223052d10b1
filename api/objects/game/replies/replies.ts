import type { ReplyOutcome } from "../../../../schema/common/replies.ts";
import { seatLentBy } from "../../../engine/game-facts.ts";
import type { Store } from "../store.ts";
import { dropProposal, holdsSeat, isCurrent, isLatest, NOT_LATEST, type TurnKey } from "../turn-keys.ts";
import { type Done, playMove } from "./moves.ts";
import { findOutcome, keepOutcome, scopedId } from "./outcomes.ts";
import { asksFor, type Reply } from "./reply.ts";
import { changeSeat, SEAT_IS_LENT } from "./seat-changes.ts";
import { notPassedOn, postMessages } from "./talk.ts";

// Acting on each part of a reply: its talk, its move and its requests.

const NO_SEAT = "You no longer have a seat in this race.";

/** What to say of a reply that did nothing and has no other answer. */
function acknowledgement(store: Store, key: TurnKey, reply: Reply): string[] {
  // Between turns a message gets no answer, which would make the mail that she replied to an old one.
  if (reply.say.length > 0) return isCurrent(store, key) ? ["Your message went to the table."] : [];
  if (key.proposal && asksFor(reply, "no")) return ["Nothing was changed."];
  if (asksFor(reply, "yes")) return ["That mail has no question that is still open, so nothing was changed."];
  return [
    isCurrent(store, key) ? "No move was found in your reply." : "Nothing in your reply could be acted on.",
  ];
}

/** An answer asks one question, so that "yes" has one meaning. */
function together(move: Done, change: Done): Done {
  const dropped =
    move.proposal && change.proposal ? [`Send "${change.proposal.kind}" again after your move.`] : [];
  return {
    ...change,
    ...move,
    moved: move.moved || change.moved,
    answer: [...move.answer, ...change.answer, ...dropped],
  };
}

/** A player whose seat is lent can take it back or resign, and can neither move nor talk. */
function applyLendersReply(store: Store, key: TurnKey, reply: Reply): ReplyOutcome {
  const done = changeSeat(store, key, reply);
  if (asksFor(reply, "yes") || asksFor(reply, "no")) dropProposal(store.db, key);
  const unsaid =
    reply.say.length > 0 ? [notPassedOn("You cannot talk while a substitute has your seat.")] : [];
  const answer = done.answer.length > 0 || done.proposal ? done.answer : [SEAT_IS_LENT];
  return { ...done, answer: [...answer, ...unsaid], help: false, hasUnsaid: unsaid.length > 0 };
}

function applyReply(store: Store, key: TurnKey, reply: Reply): ReplyOutcome {
  const isLent =
    store.facts.snapshot.status === "racing" && seatLentBy(store.facts, key.playerId) === key.seat;
  if (isLent) return applyLendersReply(store, key, reply);
  const hasTalk = reply.say.length > 0;
  if (!holdsSeat(store, key))
    return {
      moved: false,
      answer: [hasTalk ? notPassedOn(NO_SEAT) : NO_SEAT],
      help: false,
      hasUnsaid: hasTalk,
    };

  const unsaid = postMessages(store, key, reply);
  const [help, wantsStatus] = [asksFor(reply, "help"), asksFor(reply, "status")];
  const status = wantsStatus && isLatest(store, key);
  // A doubt about her signature does not hold up a confirmed change.
  const isConfirmingChange = key.proposal && key.proposal.kind !== "move" && asksFor(reply, "yes");
  const move = playMove(store, key, isConfirmingChange ? { ...reply, doubt: null } : reply);
  const done = together(move, changeSeat(store, key, reply));
  if (asksFor(reply, "yes") || asksFor(reply, "no")) dropProposal(store.db, key);

  const answer = [
    ...done.answer,
    ...unsaid,
    ...(wantsStatus && !status ? [`"status" was not taken. ${NOT_LATEST}`] : []),
  ];
  const isIdle = !done.moved && !done.proposal && answer.length === 0 && !help && !status;
  const isProse =
    reply.doubt !== null && reply.guesses.length + reply.requests.length + reply.say.length === 0;
  return {
    ...done,
    answer: isIdle && !reply.picked ? acknowledgement(store, key, reply) : answer,
    help,
    status,
    isDispensable: isIdle || isProse,
    hasUnsaid: unsaid.length > 0,
  };
}

/** Acts on a reply once. A second delivery gets the first outcome. */
export function takeReply(store: Store, key: TurnKey, reply: Reply): ReplyOutcome {
  const { db } = store;
  const id = scopedId(key.hash, reply.id);
  const earlier = findOutcome(db, id);
  if (earlier) return earlier;
  return store.transaction(() => {
    // An old key can change nothing, so a reply to it need not be remembered.
    const isLive = isCurrent(store, key) || isLatest(store, key);
    const outcome = applyReply(store, key, { ...reply, id });
    if (isLive) keepOutcome(db, key.hash, id, outcome);
    return outcome;
  });
}
