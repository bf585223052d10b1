import { and, count, eq } from "drizzle-orm";
import type { Shelf, ShelfCourse } from "../../../schema/api/club.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { shelf } from "../../../schema/tables/club.ts";
import type { Database } from "../../platform/database.ts";
import { accept, type Outcome, refuse } from "../../platform/outcome.ts";

// A club's named courses. A race day keeps its own copy, so changing the shelf changes no season.

export const readShelf = (db: Database): Shelf => ({
  courses: db.select().from(shelf).orderBy(shelf.id).all(),
});

export function shelve(db: Database, course: Omit<ShelfCourse, "id">): Outcome<ShelfCourse> {
  const isSame = and(eq(shelf.name, course.name), eq(shelf.ruleset, course.ruleset));
  const [replaced] = db.update(shelf).set(course).where(isSame).returning().all();
  if (replaced) return accept(replaced);
  if ((db.select({ total: count() }).from(shelf).get()?.total ?? 0) >= LIMITS.shelfCourses)
    return refuse(
      "too-many-held",
      `A shelf holds at most ${LIMITS.shelfCourses} courses. Take one off first.`,
    );
  return accept(db.insert(shelf).values(course).returning().get());
}

export function unshelve(db: Database, id: number): Outcome<null> {
  const removed = db.delete(shelf).where(eq(shelf.id, id)).returning({ id: shelf.id }).all();
  return removed.length > 0
    ? accept(null)
    : refuse("not-found", "The shelf has no course with this id.", "course");
}
