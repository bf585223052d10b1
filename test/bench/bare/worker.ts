import { DurableObject } from "cloudflare:workers";
import { drizzle } from "drizzle-orm/durable-sqlite";
import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { Hono } from "hono";

// The least that this stack can do: a route, and a transaction of one insert in an object.

const rows = sqliteTable("rows", { id: integer("id").primaryKey(), body: text("body") });

export class Bare extends DurableObject {
  constructor(ctx, env) {
    super(ctx, env);
    ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS rows (id INTEGER PRIMARY KEY, body TEXT)");
    this.db = drizzle(ctx.storage);
  }

  write(body) {
    this.db.transaction(() => this.db.insert(rows).values({ body }).run());
  }
}

export default new Hono()
  .get("/route", (c) => c.json({ ok: true }))
  .post("/write/:id", async (c) => {
    await c.env.BARE.getByName(c.req.param("id")).write(await c.req.text());
    return c.json({ ok: true });
  });
