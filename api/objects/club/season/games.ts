import type { NewSeat } from "../../../../schema/api/seat.ts";
import type { TableReport, TableTerms } from "../../../../schema/club-records.ts";
import { LIMITS } from "../../../../schema/limits.ts";
import type { NewGame } from "../../../../schema/rulesets.ts";
import { memberOf } from "../../../engine/game-facts.ts";
import type { GamePlan } from "../../../engine/lobby.ts";
import type { Database } from "../../../platform/database.ts";
import { Pacer } from "../../../platform/fair-share/pacer.ts";
import { roomForFanOut } from "../../../platform/open-files.ts";
import type { OutboxHandler } from "../../../platform/outbox/outbox.ts";
import { must, type Outcome } from "../../../platform/outcome.ts";
import type { ObjectEnv } from "../../calls.ts";
import { checkNewGame, createGame } from "../../game/create.ts";
import { gameObject } from "../../stubs.ts";
import { CALL, gameOutbox } from "../outbox.ts";
import { memberRow, NAMELESS, readClub } from "../roster.ts";
import { unfitSubstitutes } from "./offers.ts";
import { daysOf, findSeason, findTable, isRatedTable, type SeasonRow, type TableRow } from "./rows.ts";
import { keepReport, noteTried } from "./tables.ts";

// Creating each table's game, and keeping it to the club's terms.

/** A new game wakes its players and its bots, and is mailed, in about 100 ms of CPU. Tables are started this far apart, which leaves most of the server to others. */
const TABLE_EVERY_MS = 300;

const tableStarts = new Pacer();

/** A game of a season. Its first seats are for members, and bots have the rest. */
export function gameRequest(
  season: Pick<SeasonRow, "ruleset" | "tableSize" | "clock" | "rated">,
  options: NewGame["options"],
  members: number,
): NewGame {
  const { ruleset, tableSize, clock } = season;
  const seats = Array.from(
    { length: tableSize },
    (_, seat): NewSeat => ({ kind: seat < members ? "invite" : "bot" }),
  );
  // The options were checked by this ruleset's schema, which the compiler cannot see through the registry.
  return {
    ruleset,
    seats,
    options,
    clock,
    visibility: "private",
    rated: isRatedTable(season, members),
  } as NewGame;
}

function termsOf(db: Database, table: TableRow): TableTerms {
  const { id: club, visibility } = readClub(db);
  const { seasonId: id, day, number, paused, byBots, changes: version } = table;
  const seenBy = visibility === "public" ? "unlisted" : "private";
  return { id, club, day, table: number, paused, byBots, void: table.void, visibility: seenBy, version };
}

function nameOf({ name }: SeasonRow, { day, number }: TableRow): string {
  const place = `: day ${day}, table ${number}`;
  const room = LIMITS.nameCharacters - place.length;
  return (name.length > room ? `${name.slice(0, room - 1).replace(/\p{Cs}$/u, "")}…` : name) + place;
}

function sureOf<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Error(outcome.detail);
  return outcome.value;
}

function planOf(db: Database, table: TableRow): GamePlan {
  const season = must(findSeason(db, table.seasonId), "a season");
  const { options } = must(daysOf(db, season.id)[table.day - 1], "a race day");
  const request = { ...gameRequest(season, options, table.members.length), name: nameOf(season, table) };
  // One whose account has been deleted or merged since the draw is seated as she was. Her own object then tells the game.
  const seated = table.members.map((number, seat) => {
    const { playerId, name, program } = memberRow(db, number);
    return memberOf(seat, { id: playerId, name: name ?? NAMELESS, program });
  });
  // A game begins on plain terms, and hears of any that an organiser has set as of any other change.
  const plain = { ...table, paused: false, byBots: false, void: false, changes: 0 };
  return {
    ...sureOf(checkNewGame(request)),
    seated,
    season: termsOf(db, plain),
  };
}

/** Null if there is no game to report, as when the club has closed meanwhile. */
async function updateGame(db: Database, env: ObjectEnv, id: string): Promise<TableReport | null> {
  await roomForFanOut(env, id);
  const drawn = findTable(db, id);
  if (drawn && !drawn.report && !drawn.void) {
    const plan = planOf(db, drawn);
    await tableStarts.waitForSlot(TABLE_EVERY_MS);
    for (const { playerId } of plan.seated ?? []) await roomForFanOut(env, playerId);
    sureOf(await createGame(env, plan, { id }));
    // The club was closed or removed while this table waited, too early for its game to go with it.
    if (!findTable(db, id)) await gameObject(env, id).remove();
  }
  const table = findTable(db, id);
  if (!table) {
    await gameObject(env, id).noteClosedClub();
    return null;
  }
  const report = await gameObject(env, id).followSeason(termsOf(db, table));
  for (const playerId of unfitSubstitutes(db, report)) await gameObject(env, id).decline(playerId);
  return report;
}

/** `change` runs work in a transaction that counts as a change to the club. */
export const gameHandler = (
  db: Database,
  env: ObjectEnv,
  change: (work: () => void) => void,
): OutboxHandler =>
  gameOutbox.handledBy({
    ...CALL,
    // Every club's tables wait in one queue, and their wait counts towards the timeout.
    atOnce: 2,
    async deliver({ to: id }) {
      try {
        const report = await updateGame(db, env, id);
        if (report) change(() => keepReport(db, id, report));
      } finally {
        change(() => noteTried(db, id));
      }
    },
  });
