/** Later than any moment that we store, and as many digits long. */
export const END_OF_TIME = 9_999_999_999_999;

/** A moment as text that sorts the earliest first. */
export const earliestFirst = (time: number): string => String(time).padStart(String(END_OF_TIME).length, "0");

export const latestFirst = (time: number): string => earliestFirst(END_OF_TIME - time);

/** Makes a page of rows in rank order. Pass one more than `limit`, if there is one, to show that more follow. */
export function pageOf<Entry>(
  rows: readonly { rank: string | null; entry: Entry | null }[],
  limit: number,
): { games: Entry[]; next: string | null } {
  const shown = rows.slice(0, limit);
  return {
    games: shown.flatMap((row) => row.entry ?? []),
    next: rows.length > limit ? (shown.at(-1)?.rank ?? null) : null,
  };
}
