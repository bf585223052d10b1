import { globSync, readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";

test("tokens that were stored with no kind are told apart by their names and scopes", () => {
  const db = new DatabaseSync(":memory:");
  for (const file of globSync("migrations/player/*.sql").sort()) {
    if (file.endsWith("_devices.sql"))
      db.exec(`INSERT INTO tokens (hash, created_at) VALUES ('a', 0);
        INSERT INTO tokens (hash, name, created_at) VALUES ('b', 'Signed in by mail', 0), ('c', 'My bot', 0);
        INSERT INTO tokens (hash, scopes, created_at) VALUES ('d', '["read"]', 0);`);
    db.exec(readFileSync(file, "utf8"));
  }
  const rows = db.prepare("SELECT kind FROM tokens ORDER BY hash").all();
  expect(rows.map(({ kind }) => kind)).toEqual(["session", "session", "program", "program"]);
});
