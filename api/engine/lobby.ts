import type { Status } from "../../schema/api/game.ts";
import type { NewSeat, SeatPlan } from "../../schema/api/seat.ts";
import type { TableTerms } from "../../schema/club-records.ts";
import { LOG_FORMAT } from "../../schema/common/events.ts";
import type { Offer } from "../../schema/common/held-seats.ts";
import type { GameCreated, GameEvent, NewGame } from "../../schema/rulesets.ts";
import { accept, invalid, type Outcome, type Refusal, refuse } from "../platform/outcome.ts";
import { hashOfSeed } from "./chance.ts";
import { firstSnapshot } from "./fold.ts";
import type { Member } from "./game-facts.ts";
import { unlessRatable } from "./rated.ts";
import type { Rules, SetupRules } from "./ruleset.ts";
import type { Snapshot } from "./snapshot.ts";
import { type Step, type StepContext, stepFrom } from "./step.ts";

/** A private game gets this refusal too, so that nobody outside the game can tell that it exists. */
export const NO_SUCH_GAME = refuse("not-found", "There is no race at this address, or it is private.", "id");

export const OTHERS_HAVE_SAT = refuse(
  "wrong-status",
  "You cannot cancel: the race has started, and another player has had a seat in it. Its players can vote to abandon it.",
);

/** A new game that has passed every check. */
export interface GamePlan {
  created: GameCreated;
  seed: string;
  hostSeat: number | null;
  name?: string | null;
  /** The free seats that are kept for particular players. */
  offers?: Offer[];
  /** Those of them whose programs are expected at once. */
  programSeats?: number[];
  /** The id of the game whose rematch this is. */
  rematchOf?: string;
  /** Players who are seated from the start without being asked, as a season seats its members. */
  seated?: Member[];
  season?: TableTerms;
  /** The date of the daily stage that this is a ride of. */
  daily?: string;
}

function seatPlanOf({ kind, level }: NewSeat): SeatPlan {
  if (kind === "bot") return { kind, level: level ?? "steady" };
  return { kind: kind === "open" ? "open" : "invite", level: null };
}

/** Refuses a number of seats, or of teams, that the game is not played with. */
export function unlessPlayableBy(
  { info }: SetupRules,
  count: number,
  field: "seats" | "teams",
): Refusal | null {
  const { min, max } = info.seats;
  return count < min || count > max
    ? invalid(field, `${info.name} is for ${min} to ${max} ${field}, not ${count}.`)
    : null;
}

export function planGame(rules: SetupRules, request: NewGame, seed: string): Outcome<GamePlan> {
  const { id, name, version, levels } = rules.info;
  const { seats, visibility, clock } = request;
  const refusal = unlessPlayableBy(rules, seats.length, "seats");
  if (refusal) return refusal;
  const [hostSeat = null, second] = seats.flatMap((seat, index) => (seat.kind === "me" ? index : []));
  if (second !== undefined)
    return invalid(`seats.${second}.kind`, 'A player has one seat, so only one can be "me".');
  const plans = seats.map(seatPlanOf);
  const unknownLevel = plans.findIndex(({ level }) => level !== null && !levels.includes(level));
  if (unknownLevel >= 0)
    return invalid(`seats.${unknownLevel}.level`, `The bots of ${name} are: ${levels.join(", ")}.`);
  const setup = rules.prepare(
    request.options,
    plans.map(({ level }) => level),
  );
  if (!setup.ok) return setup;

  const created: GameCreated = {
    type: "game-created",
    format: LOG_FORMAT,
    ruleset: id,
    rulesVersion: version,
    seats: plans,
    setup: setup.value,
    visibility,
    clock,
    ...(request.rated && { rated: true }),
    seedHash: hashOfSeed(seed),
  };
  return (
    unlessRatable(rules, created, plans) ?? accept({ created, seed, hostSeat, name: request.name ?? null })
  );
}

/** A game's first step. With no seat left to fill, that step starts the race. */
export function openGame(
  rules: Rules,
  { created, seed, hostSeat, seated = [] }: GamePlan,
  now: number,
  preferences: StepContext["preferences"] = [],
): Step {
  const context = { rules, seed, snapshot: firstSnapshot(rules, created), now, preferences };
  const taken = [...(hostSeat === null ? [] : [hostSeat]), ...seated.map(({ seat }) => seat)];
  const { events, snapshot } = stepFrom(
    context,
    taken.map((seat) => ({ type: "seat-taken", seat })),
  );
  return { events: [created, ...events], snapshot };
}

const RACE_IS: Readonly<Record<Status, string>> = {
  lobby: "has not started",
  racing: "has started",
  finished: "is over",
  cancelled: "was cancelled",
};

/** Refuses what may be done only in the lobby, or only during the race. */
export function unlessStatus({ status }: Snapshot, needed: Status, doing: string): Refusal | null {
  return status === needed
    ? null
    : refuse("wrong-status", `You cannot ${doing}: the race ${RACE_IS[status]}.`);
}

export function botsForFreeSeats({ seats }: Snapshot): GameEvent[] {
  return seats.flatMap(({ taken }, seat): GameEvent[] =>
    taken ? [] : [{ type: "bot-seated", seat, level: "steady" }],
  );
}

/** The seat that a newcomer gets. An invited player takes an `invite` seat first, which leaves the open ones to others. An offered seat is not hers to take. */
export function seatToTake(
  snapshot: Snapshot,
  invited: boolean,
  offers: readonly Offer[] = [],
): Outcome<number> {
  const closed = unlessStatus(snapshot, "lobby", "join");
  if (closed) return closed;
  for (const kind of invited ? ["invite", "open"] : ["open"]) {
    const seat = snapshot.seats.findIndex(
      (seatState, at) =>
        seatState.kind === kind && !seatState.taken && !offers.some((offer) => offer.seat === at),
    );
    if (seat >= 0) return accept(seat);
  }
  const forWhom = invited ? "particular players, and no invitation gives one" : "invited players";
  return refuse("invitation-needed", `The free seats are kept for ${forWhom}.`, "invite");
}
