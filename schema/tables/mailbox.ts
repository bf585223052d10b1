import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const mails = sqliteTable("mails", {
  id: integer("id").primaryKey(),
  to: text("to").notNull(),
  at: integer("at").notNull(),
  mail: text("mail", { mode: "json" }).notNull(),
});
