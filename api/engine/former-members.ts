import type { FormerPlayer } from "../../schema/api/seat.ts";
import { markedName, markOf, type Named } from "../../schema/program-mark.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import { type Refusal, refuse } from "../platform/outcome.ts";
import { timestamp } from "../platform/time.ts";
import { sealedTo } from "./daily/ride.ts";
import { type FormerMember, type GameFacts, loanOf, type Member } from "./game-facts.ts";
import { NO_SUCH_GAME } from "./lobby.ts";
import { type Viewer, viewerIndex } from "./snapshot.ts";

// Who held each seat, and when.

/** The name of a player whose account is deleted. */
const NAMELESS = "Former player";

/** The player whom a step takes out of the race, if any. A change of seat is always its step's first event. */
export function leaverIn(
  { snapshot, members, loans }: GameFacts,
  [first]: readonly GameEvent[],
  after: Pick<GameFacts, "loans">,
  at: number,
): FormerMember | null {
  if (snapshot.status !== "racing" || (first?.type !== "seat-taken" && first?.type !== "bot-seated"))
    return null;
  const member = members.find(({ seat }) => seat === first.seat);
  if (!member) return null;
  const { seat, playerId, name, program } = member;
  const left = first.type === "seat-taken" ? "handed-over" : "resigned";
  const loan = loanOf(after, seat) ? "began" : loanOf({ loans }, seat) ? "ended" : null;
  return { seat, playerId, name, program, left, loan, at, seen: snapshot.seen.map((count) => count + 1) };
}

const leaversOf = ({ formerMembers }: GameFacts, seat: number): FormerMember[] =>
  formerMembers.filter((former) => former.seat === seat);

const namedAs = (one: Member | FormerMember | undefined): Named => ({
  name: one?.name ?? NAMELESS,
  ...markOf(one),
});

/** The player who had a seat when the race began, whether or not she still has it. */
export const starterAt = (
  { formerMembers, members }: GameFacts,
  seat: number,
): FormerMember | Member | undefined => [...formerMembers, ...members].find((one) => one.seat === seat);

export function formerPlayersOf(game: GameFacts, seat: number): FormerPlayer[] {
  return leaversOf(game, seat).map((former) => ({
    ...namedAs(former),
    left: former.left,
    until: timestamp(former.at),
  }));
}

/** The name and mark of a seat's present player. */
export const namedAt = ({ members }: GameFacts, seat: number): Named =>
  namedAs(members.find((member) => member.seat === seat));

/** The name and mark of anyone who has, or has had, a seat. */
export function namedPlayer({ members, formerMembers }: GameFacts, playerId: string | null): Named {
  return namedAs(
    [...members, ...formerMembers].find((one) => playerId !== null && one.playerId === playerId),
  );
}

/** Null if there is no name to tell. */
const inWords = (one: Member | FormerMember | undefined): string | null =>
  one?.name ? markedName(namedAs(one)) : null;

/** Tells the change of seat that a viewer counts as `seq`; null if no player left with it. */
export function tellLeaving(game: GameFacts, seat: number, viewer: Viewer, seq: number): string | null {
  const leavers = leaversOf(game, seat);
  const index = leavers.findIndex(({ seen }) => seen[viewerIndex(viewer)] === seq);
  const [leaver, next] = [leavers[index], leavers[index + 1]];
  if (!leaver) return null;
  const team = game.rules.info.teams[seat]?.team;
  if (leaver.left === "resigned" && !leaver.loan)
    return `${inWords(leaver) ?? "A player"} resigns, and a bot takes over ${team}.`;
  const substitute = inWords(next ?? game.members.find((member) => member.seat === seat));
  if (leaver.loan === "began") return `${substitute ?? "A substitute"} stands in at ${team}.`;
  if (leaver.loan === "ended")
    return `${inWords(leaver) ?? "The substitute"} no longer stands in at ${team}.`;
  return `${inWords(leaver) ?? "A player"} hands ${team} over to ${substitute ?? "a substitute"}.`;
}

/** Refuses someone who may not see a game. Only a player who has left it is told that it exists, unless it is a daily stage. */
export function closedTo(game: GameFacts, playerId: string | null): Refusal {
  const { formerMembers, removed, season, daily } = game;
  if (daily && !removed) return sealedTo(game, daily);
  const former = playerId && !removed && formerMembers.findLast((one) => one.playerId === playerId);
  const unlessInClub = season && !removed && { unlessInClub: season.club };
  if (!former) return { ...NO_SUCH_GAME, ...unlessInClub };
  const passed = former.loan ? "stopped standing in at this race" : "handed your seat in this race over";
  const did = former.left === "resigned" ? "resigned from this race" : passed;
  const why = `You have ${did}. It is private, so only its players can see it now.`;
  return { ...refuse("not-found", why, "id"), ...unlessInClub };
}
