// A local time is text such as 2027-03-29T18:00, as a `datetime-local` field holds it. An empty one is no date.

const DAY_MS = 86_400_000;

/** Local times are counted on as if they were UTC, which has no clock changes, so the time of day stays as it is. */
function written(time: number): string {
  return Number.isNaN(time) ? "" : new Date(time).toISOString().slice(0, -":00.000Z".length);
}

export const daysLater = (local: string, days: number): string =>
  local && written(Date.parse(`${local}Z`) + days * DAY_MS);

/** An ISO time as a local time in this device's zone. */
export function localTimeOf(iso: string): string {
  const time = new Date(iso);
  return written(time.getTime() - time.getTimezoneOffset() * 60_000);
}

/** The seconds from each day's start to the next one's; null where either has no date. */
export const gapsBetween = (locals: readonly string[]): (number | null)[] =>
  locals.map((local, index) => {
    const gap = Date.parse(`${locals[index + 1]}Z`) - Date.parse(`${local}Z`);
    return Number.isNaN(gap) ? null : gap / 1000;
  });

export const ownTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;
