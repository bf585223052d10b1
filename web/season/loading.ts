import { createSignal } from "solid-js";
import type { Shelf, ShelfCourse } from "../../schema/api/club.ts";
import { get, RequestFailure } from "../network/api.ts";
import { loadRulesets } from "../network/catalogue.ts";
import { poll } from "../network/poll.ts";
import { messageOf } from "../ui/attempt.ts";

/** Fetches something once, trying again for as long as the server cannot answer. */
export function loadOnce<Value>(load: () => Promise<Value>): {
  value(): Value | undefined;
  trouble(): string | null;
} {
  const [loaded, setLoaded] = createSignal<{ value?: Value; trouble?: string }>({});
  poll(async () => {
    try {
      setLoaded({ value: await load() });
      return "done";
    } catch (error) {
      setLoaded({ trouble: messageOf(error) });
      return error instanceof RequestFailure && [401, 403, 404].includes(error.status) ? "done" : "same";
    }
  });
  return { value: () => loaded().value, trouble: () => loaded().trouble ?? null };
}

/** Gives a club's shelf, once the built-in courses are there too. */
export async function loadCourses(club: string): Promise<ShelfCourse[]> {
  const [shelf] = await Promise.all([get<Shelf>(`/clubs/${club}/courses`), loadRulesets()]);
  return shelf.courses;
}
