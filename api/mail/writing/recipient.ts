export interface Recipient {
  site: string;
  timeZone: string;
  /** The domain of reply addresses. */
  domain: string;
}

export function timeFor({ timeZone }: Pick<Recipient, "timeZone">, time: string): string {
  const when = new Date(time).toLocaleString("en-GB", {
    timeZone,
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "2-digit",
    minute: "2-digit",
  });
  return `${when} (${timeZone} time)`;
}

/** The same in as few characters as will do, for an inbox's preview. */
export function shortTimeFor({ timeZone }: Recipient, time: string): string {
  const format = (options: Intl.DateTimeFormatOptions): string =>
    new Date(time).toLocaleString("en-GB", { timeZone, ...options });
  const day = `${format({ weekday: "short" })} ${format({ day: "numeric", month: "short" })}`;
  return `${day}, ${format({ hour: "2-digit", minute: "2-digit" })} (${timeZone} time)`;
}
