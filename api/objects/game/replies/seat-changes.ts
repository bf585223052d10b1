import { ratingWarning } from "../../../../board/rating-words.ts";
import { isRunning } from "../../../../schema/api/game.ts";
import type { SeatChange } from "../../../../schema/common/replies.ts";
import type { GameEvent } from "../../../../schema/rulesets.ts";
import { counted } from "../../../../schema/words.ts";
import { loanOf, type Reseating, seatOf } from "../../../engine/game-facts.ts";
import { holiday } from "../../../engine/holidays.ts";
import { unlessStatus } from "../../../engine/lobby.ts";
import { isRatingAtStake } from "../../../engine/rated-result.ts";
import { returnToSeat } from "../../../engine/returning.ts";
import { unlessOverruled } from "../../../engine/season-table.ts";
import { resign } from "../../../engine/seating.ts";
import type { SeatRequest } from "../../../mail/reading/requests.ts";
import { accept, type Outcome, refuse } from "../../../platform/outcome.ts";
import { offerOf, STILL_RUNNING } from "../rematch.ts";
import type { Store } from "../store.ts";
import { isLatest, NOT_LATEST, type TurnKey } from "../turn-keys.ts";
import { type Done, NOTHING_DONE, notDone } from "./moves.ts";
import { asksFor, type Reply } from "./reply.ts";

// `holiday 7`, `back`, `resign` and `rematch`. Anyone with a forwarded mail could send these, so each is first only proposed.

export const SEAT_IS_LENT = 'A substitute has your seat. Reply "back" to take it again.';

const isSeatRequest = (request: Reply["requests"][number]): request is SeatRequest =>
  ["holiday", "back", "resign", "rematch"].includes(request.kind);

function wordsFor(
  store: Store,
  { seat, playerId }: TurnKey,
  change: SeatChange,
): { question: string; done: string } {
  const isLent = loanOf(store.facts, seat) !== undefined;
  switch (change.kind) {
    case "holiday": {
      const days = counted(change.days, "day");
      return {
        question: `Stop your clock in this race for ${days}?`,
        done: `Your clock is stopped for ${days}. Reply "back" to start it sooner.`,
      };
    }
    case "back":
      return { question: "Come back to this race now?", done: "You are back in the race." };
    case "resign": {
      const cost = store.facts.season ? " A member who resigns is placed last at her table." : "";
      const rating = ratingWarning({ rated: isRatingAtStake(store.facts, seat, playerId) }, "resign");
      return {
        question:
          `Resign from this race? ${isLent ? "You give your seat up" : "A bot takes your seat"} for good.${cost} ${rating}`.trim(),
        done: isLent ? "You have resigned." : "You have resigned. A bot has your seat.",
      };
    }
    case "rematch":
      return {
        question: ["Race again, with the same players?", ...(offerOf(store)?.changes ?? [])].join(" "),
        done: "You have your seat in the rematch. Your first turn will be mailed once everyone has joined.",
      };
  }
}

/** What a change would do to this game, or why it cannot be made now. */
function effectOf({ facts }: Store, { seat, playerId }: TurnKey, change: SeatChange): Outcome<Reseating> {
  const { snapshot, members } = facts;
  const withEvents = (events: Outcome<GameEvent[]>): Outcome<Reseating> =>
    events.ok ? (unlessOverruled(facts, events.value) ?? accept({ events: events.value, members })) : events;
  switch (change.kind) {
    case "holiday":
      if (seatOf(facts, playerId) === null) return refuse("not-seated", SEAT_IS_LENT);
      return withEvents(
        unlessStatus(snapshot, "racing", "take a holiday") ??
          holiday(snapshot, seat, change.days, Date.now()),
      );
    case "back": {
      const back = returnToSeat(facts, playerId, Date.now());
      return back.ok && back.value.events.length === 0
        ? refuse("wrong-status", "You are not away: your seat is yours, and your clock runs.")
        : back;
    }
    case "resign":
      return resign(facts, playerId);
    case "rematch":
      return isRunning(snapshot) ? STILL_RUNNING : accept({ events: [], members });
  }
}

const causeOf = (refusal: Extract<Outcome<unknown>, { ok: false }>): Done =>
  notDone(refusal.errors?.[0]?.message ?? refusal.detail);

function propose(store: Store, key: TurnKey, change: SeatChange): Done {
  const effect = effectOf(store, key, change);
  return effect.ok
    ? { ...NOTHING_DONE, proposal: { ...change, question: wordsFor(store, key, change).question } }
    : causeOf(effect);
}

function carryOut(store: Store, key: TurnKey, change: SeatChange): Done {
  const effect = effectOf(store, key, change);
  if (!effect.ok) return causeOf(effect);
  store.reseat(effect.value);
  return {
    moved: true,
    answer: [wordsFor(store, key, change).done],
    wantsRematch: change.kind === "rematch",
  };
}

const daysOf = (change: SeatChange | SeatRequest): number | null =>
  (change.kind === "holiday" && change.days) || null;

/** Whether a request only says again what she was asked about. */
const repeats = (request: SeatRequest, proposed: SeatChange): boolean =>
  request.kind === proposed.kind && [null, daysOf(proposed)].includes(daysOf(request));

export function changeSeat(store: Store, key: TurnKey, reply: Reply): Done {
  const proposed = key.proposal?.kind === "move" ? null : key.proposal;
  const requests = reply.requests.filter(isSeatRequest);
  if (proposed && asksFor(reply, "yes") && requests.every((request) => repeats(request, proposed))) {
    if (isLatest(store, key)) return carryOut(store, key, proposed);
    const again = propose(store, key, proposed);
    return {
      ...again,
      answer: ["You have had a newer mail since that question, so nothing was changed.", ...again.answer],
    };
  }
  const [request, ...others] = requests;
  // A "yes" before a move may only lead in to it, so the question is put again.
  if (!request) return proposed && reply.opensWithYes ? propose(store, key, proposed) : NOTHING_DONE;
  if (!isLatest(store, key)) return notDone(`"${request.kind}" was not taken. ${NOT_LATEST}`);
  if (others.length > 0) return notDone("Ask for one of holiday, back, resign and rematch at a time.");
  if (request.kind !== "holiday") return propose(store, key, request);
  return request.days
    ? propose(store, key, { kind: "holiday", days: request.days })
    : notDone('Say for how many days, as in "holiday 7". To end a holiday, reply "back".');
}
