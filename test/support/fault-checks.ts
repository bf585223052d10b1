import { deepStrictEqual } from "node:assert";
import { globSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { fold } from "../../api/engine/fold.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { until } from "./fault-players.ts";

// What must hold after a fault run.

async function listsOf({ list }) {
  const [mine, all] = await Promise.all([list({ turn: "mine" }), list()]);
  return {
    myTurns: new Set(mine.map(({ id }) => id)),
    statuses: new Map(all.map(({ id, status }) => [id, status])),
  };
}

const isListed = ({ myTurns, statuses }, { id, status, you }) =>
  myTurns.has(id) === Boolean(you.decision) && statuses.get(id) === status;

async function isTold({ toldOf, page }, { id, result, you: { decision } }) {
  const { lastTurnLink, hookedDeadlines, resultMailed, resultHooked } = toldOf(id);
  if (result) return resultMailed && resultHooked;
  if (!decision) return true;
  return (
    hookedDeadlines.has(decision.deadline) && lastTurnLink && (await page(lastTurnLink)).includes(decision.id)
  );
}

/** Her lists are right, and each of her open turns and results has been mailed and hooked. */
export async function checkNotices(player) {
  let lists = await listsOf(player);
  for (const { id } of player.games) {
    await until(`game ${id} is listed, mailed and hooked as it stands`, async () => {
      const view = await player.api(`/games/${id}`);
      if (!isListed(lists, view)) lists = await listsOf(player);
      return isListed(lists, view) && isTold(player, view);
    });
  }
}

export async function checkNoExtraGames({ list, games }) {
  const idsOf = (some) => some.map(({ id }) => id).sort();
  deepStrictEqual(idsOf(await list()), idsOf(games), "A retry made a second game.");
}

export async function checkMoves({ id, pair, acknowledged }) {
  const { events } = await pair[0].api(`/games/${id}/export`);
  const logged = events
    .filter(({ by }) => by === "player")
    .map(({ decision, choice }) => ({ decision, choice }));
  deepStrictEqual(logged, acknowledged, `Game ${id} has other moves than were acknowledged.`);
}

/** A kill can leave the empty file of an object that was woken and never created. It is no game. */
export function hasTables(file) {
  const db = new DatabaseSync(file);
  const table = db.prepare("SELECT 1 FROM sqlite_master WHERE name = '__drizzle_migrations'").get();
  db.close();
  return table !== undefined;
}

/** Gives the number of games on disk, each of whose logs folds to its snapshot. */
export function checkSnapshots(data) {
  const files = globSync(join(data, "game", "????????*.sqlite"))
    .filter((file) => !file.includes("metadata"))
    .filter(hasTables);
  for (const file of files) {
    const db = new DatabaseSync(file);
    const events = db
      .prepare("SELECT events FROM log ORDER BY position")
      .all()
      .flatMap((row) => JSON.parse(row.events));
    const folded = fold(rulesetOf(events[0].ruleset).rules, events);
    deepStrictEqual(
      JSON.parse(db.prepare("SELECT body FROM snapshot").get().body),
      JSON.parse(JSON.stringify(folded)),
    );
    db.close();
  }
  return files.length;
}
