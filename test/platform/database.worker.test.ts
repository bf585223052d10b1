import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { createDatabase } from "../../api/platform/database.ts";

const KINDS = Object.entries(
  import.meta.glob("../../migrations/*/migrations.js", { eager: true, import: "default" }),
);

/** All that a new object holds once it has been given these migrations. */
const created = (migrations) =>
  runInDurableObject(env.LIMITER.getByName(crypto.randomUUID()), async (_, { storage }) => {
    await storage.deleteAll();
    await createDatabase(storage, migrations);
    const all = (query) => storage.sql.exec(query).toArray();
    const schema = all("SELECT type, name, sql FROM sqlite_master ORDER BY name");
    const tables = schema.filter(({ type, name }) => type === "table" && !/^(_|sqlite_)/.test(name));
    return {
      schema,
      rows: tables.flatMap(({ name }) => all(`SELECT * FROM "${name}"`)),
      migratedAt: all("SELECT max(created_at) FROM __drizzle_migrations"),
    };
  });

test.each(KINDS)("a later object gets the same empty tables from %s as the first did", async (_, shared) => {
  const migrations = { ...shared };
  const first = await created(migrations);
  expect(first.rows).toEqual([]);
  expect(await created(migrations)).toEqual(first);
});
