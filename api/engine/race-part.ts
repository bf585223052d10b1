import { isRunning } from "../../schema/api/game.ts";
import type { PublicRace } from "../../schema/api/profile.ts";
import type { RacePart, TimedTurns } from "../../schema/race-part.ts";
import { timestamp } from "../platform/time.ts";
import { isWithBot } from "./clock.ts";
import { isForfeited } from "./forfeits.ts";
import { starterAt } from "./former-members.ts";
import { type GameFacts, seatHeldBy, seatOf, visibilityOf } from "./game-facts.ts";
import { NO_TURNS, viewerIndex } from "./snapshot.ts";
import { titleOf } from "./title.ts";

// What a race adds to the profile of each player who has had a seat in it.

type Finish = Pick<PublicRace, "place" | "left">;

const NO_FINISH: Finish = { place: null, left: false };
const LEFT: Finish = { place: null, left: true };

export const hasResult = ({ place, left }: Finish): boolean => place !== null || left;

function finishOf(game: GameFacts, playerId: string): Finish {
  const { rules, snapshot } = game;
  const seat = seatHeldBy(game, playerId);
  if (seat === null) {
    // A substitute who stood in for a while has given nothing up.
    const wasStandIn = game.formerMembers.findLast((one) => one.playerId === playerId)?.loan === "ended";
    return wasStandIn ? NO_FINISH : LEFT;
  }
  const state = snapshot.seats[seat];
  if (!snapshot.result || !state) return NO_FINISH;
  const hasLeft = starterAt(game, seat)?.playerId === playerId ? isForfeited(game, seat) : isWithBot(state);
  return hasLeft ? LEFT : { place: rules.placings(snapshot.result)[seat] ?? null, left: false };
}

function outcomeOf(own: Finish, rival: Finish): RacePart["rivals"][number]["outcome"] {
  if (!hasResult(own) || !hasResult(rival)) return null;
  const [ownPlace, rivalPlace] = [own.place ?? Infinity, rival.place ?? Infinity];
  if (ownPlace === rivalPlace) return "level";
  return ownPlace < rivalPlace ? "ahead" : "behind";
}

function turnsOf(game: GameFacts, playerId: string): TimedTurns {
  const { seats } = game.snapshot;
  const earlier = game.formerMembers
    .filter((former) => former.playerId === playerId)
    .map(({ seat, seen }) =>
      seats[seat]?.earlierTurns.find(({ until }) => until === seen[viewerIndex(null)]),
    );
  return [seats[seatOf(game, playerId) ?? -1]?.timedTurns, ...earlier].reduce<TimedTurns>(
    (sum, { total, inTime } = NO_TURNS) => ({ total: sum.total + total, inTime: sum.inTime + inTime }),
    NO_TURNS,
  );
}

/** Null unless she has had a seat since the race began. A daily ride is no race against others, and has its own board. */
export function partIn(game: GameFacts, playerId: string): RacePart | null {
  const { rules, snapshot } = game;
  const riders = new Set([...game.members, ...game.formerMembers].flatMap((one) => one.playerId ?? []));
  if (game.removed || game.daily || snapshot.publicEventCount === 0 || !riders.delete(playerId)) return null;
  const finish = finishOf(game, playerId);
  return {
    race: {
      id: game.id,
      ruleset: rules.info.id,
      title: titleOf(game),
      status: snapshot.status,
      rated: snapshot.rated,
      at: game.finishedAt ?? timestamp(game.createdAt),
      teams: snapshot.seats.length,
      ...finish,
    },
    isPublic: visibilityOf(game) === "public",
    isRated: snapshot.rated && snapshot.seats.some((_, seat) => starterAt(game, seat)?.playerId === playerId),
    turns: isRunning(snapshot) ? NO_TURNS : turnsOf(game, playerId),
    rivals: [...riders]
      .sort()
      .map((id) => ({ id, outcome: snapshot.result && outcomeOf(finish, finishOf(game, id)) })),
  };
}
