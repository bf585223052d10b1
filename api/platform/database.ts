import { type DrizzleSqliteDODatabase, drizzle } from "drizzle-orm/durable-sqlite";
import { migrate } from "drizzle-orm/durable-sqlite/migrator";

export type Database = DrizzleSqliteDODatabase;

type Migrations = Parameters<typeof migrate>[1];

export const TOO_NEW =
  "This was stored by a newer version of Gruppetto, and has not been touched. The server must be upgraded to open it.";

/** When the latest migration that an object has had was written; null for an object that was never created. */
function latestMigrationAt({ sql }: DurableObjectStorage): number | null {
  if (sql.exec("SELECT 1 FROM sqlite_master WHERE name = '__drizzle_migrations'").toArray().length === 0)
    return null;
  return Number(sql.exec("SELECT max(created_at) AS at FROM __drizzle_migrations").one().at);
}

/**
 * For each kind of object, the SQL that gives a new one the tables that all its migrations would, in a fraction of the time.
 * It is copied from the first that this isolate creates. So a migration must add no row to an object that has none.
 */
const blueprints = new WeakMap<Migrations, string>();

function blueprintOf({ sql }: DurableObjectStorage, migratedAt: number): string {
  const definitions = sql
    .exec<{ sql: string }>(
      "SELECT sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*' AND name NOT GLOB '_cf_*' ORDER BY rowid",
    )
    .toArray();
  const mark = `INSERT INTO __drizzle_migrations (hash, created_at) VALUES ('', ${migratedAt})`;
  return [...definitions.map((row) => row.sql), mark].join(";\n");
}

/** Creates an object's tables, or brings them up to date. Those of a newer version are left untouched. */
export async function createDatabase(
  storage: DurableObjectStorage,
  migrations: Migrations,
): Promise<Database> {
  const db = drizzle(storage);
  const [stored, known] = [latestMigrationAt(storage) ?? 0, migrations.journal.entries.at(-1)?.when ?? 0];
  if (stored > known) throw new Error(TOO_NEW);
  const blueprint = stored === 0 && blueprints.get(migrations);
  if (blueprint) storage.transactionSync(() => storage.sql.exec(blueprint));
  else if (stored < known) {
    await migrate(db, migrations);
    if (stored === 0) blueprints.set(migrations, blueprintOf(storage, known));
  }
  return db;
}

/** Opens an object's tables, or gives null for an object that was never created: asking after one must store nothing. */
export async function openDatabase(
  storage: DurableObjectStorage,
  migrations: Migrations,
): Promise<Database | null> {
  return latestMigrationAt(storage) === null ? null : createDatabase(storage, migrations);
}

/** Builds a statement once for each database. Building one costs drizzle more than running it costs SQLite. */
export function prepared<Statement>(build: (db: Database) => Statement): (db: Database) => Statement {
  const built = new WeakMap<Database, Statement>();
  return (db) => {
    const statement = built.get(db) ?? build(db);
    built.set(db, statement);
    return statement;
  };
}
