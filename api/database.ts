import { type DrizzleSqliteDODatabase, drizzle } from "drizzle-orm/durable-sqlite";
import { migrate } from "drizzle-orm/durable-sqlite/migrator";

export type Database = DrizzleSqliteDODatabase;

type Migrations = Parameters<typeof migrate>[1];

/** Creates an object's tables, or brings them up to date. */
export async function createDatabase(
  storage: DurableObjectStorage,
  migrations: Migrations,
): Promise<Database> {
  const db = drizzle(storage);
  await migrate(db, migrations);
  return db;
}

/** The same, but null for an object that was never created: asking after one must store nothing. */
export async function openDatabase(
  storage: DurableObjectStorage,
  migrations: Migrations,
): Promise<Database | null> {
  const found = storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = '__drizzle_migrations'").toArray();
  return found.length > 0 ? createDatabase(storage, migrations) : null;
}
