export interface Recipient {
  site: string;
  timeZone: string;
  /** The domain of reply addresses. */
  domain: string;
}

export function timeFor({ timeZone }: Recipient, time: string): string {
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
