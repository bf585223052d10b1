import type { View, You } from "../../schema/rulesets.ts";
import { must } from "../platform/outcome.ts";
import { unlessHintAllowed } from "./coach/access.ts";
import { dailyLinkOf } from "./daily/ride.ts";
import { formerPlayersOf } from "./former-members.ts";
import {
  type GameFacts,
  isCancellableBy,
  isChangeableBy,
  seatLentBy,
  seatOf,
  seatOfferedTo,
  visibilityOf,
} from "./game-facts.ts";
import { newsAfter } from "./news.ts";
import { occupants } from "./occupants.ts";
import { isRatingAtStake } from "./rated-result.ts";
import { seasonLinkOf } from "./season-table.ts";
import { viewerIndex } from "./snapshot.ts";
import { decisionId, questionFor } from "./step.ts";
import { titleOf } from "./title.ts";

function youOf(game: GameFacts, seat: number, playerId: string): You {
  const { rules, snapshot, messages } = game;
  const question = questionFor(rules, snapshot, seat);
  const decision = question && {
    id: decisionId(seat, question),
    kind: question.kind,
    prompt: question.prompt,
    deadline: snapshot.seats[seat]?.turn?.deadline ?? null,
    choices: question.choices,
  };
  const actions = snapshot.status === "racing" ? rules.actions(snapshot.state, seat) : [];
  // Copying field by field loses the tie between a decision's kind and its choices.
  return {
    seat,
    decision,
    actions,
    messages: messages[seat] ?? 0,
    hints: snapshot.status === "racing" && unlessHintAllowed(game, seat) === null,
    rated: isRatingAtStake(game, seat, playerId),
    newsAfter: newsAfter(snapshot, seat),
  } as You;
}

export function viewOf(game: GameFacts, playerId: string | null): View {
  const { rules, snapshot } = game;
  const viewer = seatOf(game, playerId);
  const places = snapshot.result && rules.placings(snapshot.result);
  const offered = seatOfferedTo(game, playerId);
  // One ruleset supplies both `ruleset` and `state`, which the compiler cannot see through the registry.
  return {
    id: game.id,
    ruleset: rules.info.id,
    name: game.name,
    title: titleOf(game),
    status: snapshot.status,
    paused: snapshot.paused,
    cancelledBy: snapshot.cancelledBy,
    seq: must(snapshot.seen[viewerIndex(viewer)], "a count for each viewer"),
    // The end of its day changes a daily stage's visibility, with nothing stored.
    revision: game.revision + Number(game.daily !== null && !game.sealed),
    visibility: visibilityOf(game),
    clock: snapshot.clock,
    rated: snapshot.rated,
    seedHash: snapshot.seedHash,
    rematch: game.rematch?.id ?? null,
    ...seasonLinkOf(game),
    ...dailyLinkOf(game),
    hosting: playerId === game.hostId,
    cancellable: isCancellableBy(game, playerId),
    changeable: isChangeableBy(game, playerId),
    offer: offered === null ? null : { seat: offered },
    lentSeat: seatLentBy(game, playerId),
    seats: occupants(game).map((occupant) => {
      const { turn, missed, holidayUntil, holidayDays, votes } = must(
        snapshot.seats[occupant.seat],
        "a seat",
      );
      return {
        ...occupant,
        formerPlayers: formerPlayersOf(game, occupant.seat),
        waiting: turn !== null,
        deadline: turn?.deadline ?? null,
        extended: Boolean(turn?.extensions),
        missed,
        replaceableAt: turn?.replaceableAt ?? null,
        holidayUntil,
        holidayDays,
        votes,
        place: places?.[occupant.seat] ?? null,
      };
    }),
    state: rules.view(snapshot.state, viewer),
    you: viewer === null || playerId === null ? null : youOf(game, viewer, playerId),
    result: snapshot.result,
    placings: places,
    finishedAt: game.finishedAt,
  } as View;
}

/** The ETag is made only of what the caller can already see, so it betrays no rival's secret move. */
function etagOf({ seq, revision, you, hosting, offer, lentSeat }: View): string {
  const unseated = offer ? `offered-${offer.seat}` : lentSeat === null ? "spectator" : `lent-${lentSeat}`;
  return `"${seq}.${revision}-${you ? `${you.seat}-${you.messages}` : unseated}${hosting ? "-host" : ""}"`;
}

/** A view as it is sent. Text crosses from an object to the Worker at a fraction of the cost of the view itself. */
export interface Rendered {
  etag: string;
  body: string;
}

export const render = (view: View): Rendered => ({ etag: etagOf(view), body: JSON.stringify(view) });
