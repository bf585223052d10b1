import type { GameEvent } from "../../../schema/rulesets.ts";
import type { GameFacts } from "../../engine/game-facts.ts";
import { NO_HOST, payerOf } from "../../engine/game-facts.ts";
import { isCalledOff, termsOf } from "../../engine/rematch.ts";
import { noticeFor, summaryOf, versionOf, waitingFor } from "../../engine/summary.ts";
import { hasRateLimits } from "../../platform/bindings.ts";
import { hashOf } from "../../platform/credentials.ts";
import type { Database } from "../../platform/database.ts";
import { logFault } from "../../platform/fault-log.ts";
import { Outbox, type OutboxHandler } from "../../platform/outbox/outbox.ts";
import type { ObjectEnv } from "../calls.ts";
import { RATES } from "../limiter/rates.ts";
import { clubObject, directoryObject, gameObject, limiterObject, playerObject } from "../stubs.ts";
import { botOfferHandler } from "./bot-offers.ts";
import { dailyHandler, dailyOutbox } from "./daily.ts";
import { readCreated } from "./log.ts";
import { declinedHandler } from "./offers.ts";
import { ratingsHandler } from "./ratings.ts";
import { cancellationOf } from "./rematch.ts";
import { changesTableReport, tableReportOf } from "./season.ts";
import { unreadHandler } from "./unread.ts";

// What a game tells other objects. A notice's item says only which receiver has yet to hear, and that is sent the game as it stands by then.

const playerOutbox = new Outbox<object>("player");
const directoryOutbox = new Outbox<object>("directory");
/** For the game whose rematch this is. */
const earlierGameOutbox = new Outbox<object>("earlier-game");
const clubOutbox = new Outbox<object>("club");
/** Each slice of the bots' work, for the allowance of the host or the club. */
const allowanceOutbox = new Outbox<{ work: number }>("allowance");

/** `atOnce` is more than a game has players, so that none waits for another. */
const CALL = { timeoutMs: 10_000, atOnce: 10 };

/** The events that change a game's summary, which every list shows. */
const HEADLINES: ReadonlySet<GameEvent["type"]> = new Set([
  "game-created",
  "seat-taken",
  "seat-left",
  "bot-seated",
  "game-cancelled",
  "game-started",
  "game-finished",
  "players-relieved",
] as const);

const playersOf = ({ hostId, watchers, members, offers, loans }: GameFacts): string[] => [
  ...(hostId === NO_HOST ? [] : [hostId]),
  ...watchers,
  ...members.map((member) => member.playerId),
  ...offers.map(({ player }) => player.id),
  ...loans.flatMap(({ lenderId }) => lenderId ?? []),
];

const changesSummary = (events: readonly GameEvent[], before: GameFacts, after: GameFacts): boolean =>
  after.revision !== before.revision || events.some((event) => HEADLINES.has(event.type));

/** The players whose lists these events outdate. `before` is needed for a player who has just left. */
function playersToTell(events: readonly GameEvent[], before: GameFacts, after: GameFacts): string[] {
  if (changesSummary(events, before, after))
    // Those who have left the race still have it on their profiles.
    return [before, after].flatMap((game) => [
      ...playersOf(game),
      ...game.formerMembers.flatMap(({ playerId }) => playerId ?? []),
    ]);
  if (after.snapshot.rounds !== before.snapshot.rounds) return playersOf(after);
  const seats = events.flatMap((event) =>
    event.type === "turn-started" ||
    event.type === "turn-ended" ||
    event.type === "clock-moved" ||
    event.type === "seat-warned" ||
    event.type === "seat-kept" ||
    event.type === "seat-reassigned" ||
    event.type === "seat-resumed"
      ? event.seat
      : [],
  );
  if (seats.length === 0) return [];
  const waitsAnew = (playerId: string): boolean =>
    JSON.stringify(waitingFor(before, playerId)) !== JSON.stringify(waitingFor(after, playerId));
  return [
    ...after.members.filter((member) => seats.includes(member.seat)).map((member) => member.playerId),
    ...playersOf(after).filter(waitsAnew),
  ];
}

/** Adds the notices that some events call for. Call it inside the transaction that stores them. */
export function enqueue(
  db: Database,
  events: readonly GameEvent[],
  before: GameFacts,
  after: GameFacts,
): void {
  for (const to of new Set(playersToTell(events, before, after))) playerOutbox.add(db, { to, body: {} });
  const isOrWasPublic = [before, after].some(({ snapshot }) => snapshot.visibility === "public");
  if (isOrWasPublic && changesSummary(events, before, after))
    directoryOutbox.add(db, { to: "directory", body: {} });
  if (after.season && changesTableReport(before, after))
    clubOutbox.add(db, { to: after.season.club, body: {} });
  if (after.daily && changesSummary(events, before, after))
    dailyOutbox.add(db, { to: after.daily, body: {} });
  if (after.rematchOf && isCalledOff(after) && (!isCalledOff(before) || after.rematch !== before.rematch))
    earlierGameOutbox.add(db, { to: after.rematchOf, body: {} });
  if (after.rematchOf && after.snapshot.changedAt !== before.snapshot.changedAt)
    earlierGameOutbox.add(db, { to: after.rematchOf, body: {} });
}

/** Counts work that bots did with no person waiting. The answer says how long they must now rest. */
export function chargeHost(db: Database, env: ObjectEnv, work: number): void {
  if (hasRateLimits(env)) allowanceOutbox.add(db, { to: "host", key: crypto.randomUUID(), body: { work } });
}

export function outboxHandlersOf(
  env: ObjectEnv,
  game: { db: Database; facts: GameFacts; restBotsUntil(time: number): void },
): OutboxHandler[] {
  return [
    playerOutbox.handledBy({
      ...CALL,
      deliver({ to }) {
        const { facts } = game;
        const notice = noticeFor(facts, to);
        return playerObject(env, to).noteGame(facts.id, versionOf(facts), notice);
      },
    }),
    directoryOutbox.handledBy({
      ...CALL,
      deliver: () => directoryObject(env).noteGame(versionOf(game.facts), summaryOf(game.facts)),
    }),
    earlierGameOutbox.handledBy({
      ...CALL,
      async deliver({ to }) {
        const cancelled = cancellationOf(game);
        if (cancelled) return gameObject(env, to).noteCancelledRematch(cancelled);
        const { db, facts } = game;
        await gameObject(env, to).noteChangedRematch(facts.id, termsOf(readCreated(db, facts.snapshot)));
      },
    }),
    clubOutbox.handledBy({
      ...CALL,
      deliver: ({ to }) => clubObject(env, to).noteTable(game.facts.id, tableReportOf(game.facts)),
    }),
    dailyHandler(env, game),
    ratingsHandler(env, game),
    unreadHandler(env, game),
    declinedHandler(env, game),
    botOfferHandler(env, game),
    allowanceOutbox.handledBy({
      ...CALL,
      async deliver({ body }) {
        const key = hashOf(`botWorkByHost/${payerOf(game.facts)}`);
        const restMs = await limiterObject(env, key).charge(key, RATES.botWorkByHost, body.work);
        if (restMs > 0) game.restBotsUntil(Date.now() + restMs);
      },
      // Bots play on meanwhile, so retrying would only pile slices up.
      failed(_, error) {
        logFault("Bots' work was not counted.", error, { game: game.facts.id });
        return null;
      },
    }),
  ];
}
