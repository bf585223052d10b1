import { Failure } from "./run.ts";

const isUrl = (text: string, scheme: RegExp): boolean =>
  scheme.test(text) && Boolean(URL.parse(text)?.hostname);

function isSmtpUrl(text: string): boolean {
  const starttls = URL.parse(text)?.searchParams.get("starttls") ?? "off";
  return (
    isUrl(text, /^smtps?:\/\//i) && !/%(?![\da-f]{2})/i.test(text) && ["off", "required"].includes(starttls)
  );
}

/** What the Worker reads from the server's environment: a test of each, and what passes it. */
const CHECKS: Record<string, [(value: string) => boolean, string]> = {
  PUBLIC_URL: [(url) => isUrl(url, /^https?:\/\//i), "an address such as https://races.example.org"],
  SMTP_URL: [
    isSmtpUrl,
    "like smtp://USER:PASSWORD@mail.example.org:587, with any / ? # or % in the password percent-encoded",
  ],
  MAIL_FROM: [
    (from) => /^(?:[^<>]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/.test(from.trim()),
    "like races@example.org or Club <races@example.org>",
  ],
  MAIL_INBOUND_SECRET: [(secret) => /^[ -~]+$/.test(secret.trim()), "printable ASCII"],
  MAIL_DELAY_SECONDS: [(seconds) => /^\d+(\.\d+)?$/.test(seconds.trim()), "a number of seconds"],
};

export const SETTINGS = Object.keys(CHECKS);

export function checkSettings(env: NodeJS.ProcessEnv): void {
  for (const [name, [passes, wanted]] of Object.entries(CHECKS)) {
    const value = env[name];
    const shown = /SMTP|SECRET/.test(name) ? "" : `, not "${value}"`;
    if (value && !passes(value)) throw new Failure(`${name} must be ${wanted}${shown}.`);
  }
}

/** Tells the operator where mail goes. */
export function describeMail(
  { SMTP_URL, PUBLIC_URL, MAIL_INBOUND_SECRET }: NodeJS.ProcessEnv,
  address: string,
): string {
  if (!SMTP_URL)
    return PUBLIC_URL
      ? "No mail is sent: set SMTP_URL."
      : `Mail stays on this machine, at ${address}/dev/mail`;
  const replies = MAIL_INBOUND_SECRET ? "" : " Replies cannot come in: set MAIL_INBOUND_SECRET.";
  return `Mail is sent through ${new URL(SMTP_URL).host}.${replies}`;
}
