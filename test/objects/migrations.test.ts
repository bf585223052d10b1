import { globSync, readdirSync, readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from "drizzle-kit/api";
import { expect, test } from "vitest";

/** An object's database as data format 1 had it, with some rows put in, and then brought up to date. */
function upgraded(kind, rows) {
  const db = new DatabaseSync(":memory:");
  for (const file of readdirSync(`migrations/${kind}`).filter((name) => name.endsWith(".sql"))) {
    if (file.endsWith("_outbox.sql")) db.exec(rows);
    db.exec(readFileSync(`migrations/${kind}/${file}`, "utf8"));
  }
  return db;
}

const outboxOf = (db) =>
  db
    .prepare('SELECT kind, key, "to", body, due_at, attempts FROM outbox ORDER BY rowid')
    .all()
    .map(Object.values);

const MAIL = `INSERT INTO notices VALUES ('g/turn/3', '{"kind":"turn"}', 1, 50, 2);`;

test("a player's waiting mail, webhooks and errands all pass into her outbox", () => {
  const db = upgraded(
    "player",
    `${MAIL} INSERT INTO errands VALUES ('g', 1, 60);
    INSERT INTO deliveries VALUES (1, 'msg_1', 'hook', 'ping', 1, NULL, 'delivered', 1, '200', NULL),
      (2, 'msg_2', 'hook', 'game.over', 1, '{}', 'pending', 3, '500', 70);`,
  );
  expect(outboxOf(db)).toEqual([
    ["mail", "g/turn/3", "mail", '{"kind":"turn"}', 50, 2],
    ["game", "g", "g", "{}", 60, 1],
    ["webhook", "msg_2", "hook", "{}", 70, 3],
  ]);
  expect(db.prepare("SELECT count(*) AS kept FROM deliveries").get().kept).toBe(2);
});

test("so do an address's mail and a game's notices", () => {
  expect(outboxOf(upgraded("address", MAIL))).toEqual([
    ["mail", "g/turn/3", "mail", '{"kind":"turn"}', 50, 2],
  ]);
  expect(
    outboxOf(upgraded("game", "INSERT INTO outbox VALUES ('directory', 9, 0, 0), ('ana', 9, 4, 80)")),
  ).toEqual([
    ["directory", "directory", "directory", "{}", 0, 0],
    ["player", "ana", "ana", "{}", 80, 4],
  ]);
});

test.each([
  ["bots alone", [false], [], 0],
  ["its host, from the start", [true, false], ["host"], 0],
  ["its host, who has resigned", [true, false], [], 0],
  ["its host, who joined later", [false, true], ["host"], 0],
  ["a guest", [true, true], ["host", "guest"], 1],
  ["a guest who has resigned", [true, true], ["host"], 1],
  ["a guest who has resigned, and never its host", [false, true], [], 1],
])(
  "an older game that has seated %s knows whether its host may call it off",
  (_, takings, seated, othersSat) => {
    const rows = [
      "INSERT INTO game (id, ruleset, seed, host_id, created_at) VALUES ('g', 'tour', '', 'host', 0)",
      ...takings.map(
        (taken, at) =>
          `INSERT INTO log VALUES (${at + 1}, 0, NULL, '[]', '[{"type":"${taken ? "seat-taken" : "other"}"}]')`,
      ),
      ...seated.map((id, seat) => `INSERT INTO members VALUES (${seat}, '${id}', '')`),
    ];
    expect(upgraded("game", rows.join(";")).prepare("SELECT others_sat FROM game").get().others_sat).toBe(
      othersSat,
    );
  },
);

test.each(readdirSync("migrations"))(
  "the %s migrations match its tables (`npm run generate` writes them)",
  async (kind) => {
    const latest = globSync(`migrations/${kind}/meta/*_snapshot.json`).sort().at(-1);
    const migrated = JSON.parse(readFileSync(latest, "utf8"));
    const wanted = await generateSQLiteDrizzleJson(await import(`../../schema/tables/${kind}.ts`));
    expect(await generateSQLiteMigration(migrated, wanted)).toEqual([]);
  },
);
