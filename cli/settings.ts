import { Failure } from "./failure.ts";

const parsed = (text: string): URL | null => (URL.canParse(text) ? new URL(text) : null);

const isUrl = (text: string, scheme: RegExp): boolean => scheme.test(text) && Boolean(parsed(text)?.hostname);

function isSmtpUrl(text: string): boolean {
  const starttls = parsed(text)?.searchParams.get("starttls") ?? "off";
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
  OPERATOR_SECRET: [(secret) => /^[!-~]+$/.test(secret), "printable ASCII with no spaces"],
  RATE_LIMITS: [(value) => /^(on|off)$/i.test(value.trim()), "on or off"],
  CLIENT_ADDRESS_HEADER: [(name) => /^[\w-]+$/.test(name.trim()), "a header's name, such as X-Forwarded-For"],
  WEBHOOKS_ALLOW_LOOPBACK: [(value) => /^(on|off|yes|no|true|false|1|0)$/i.test(value.trim()), "on or off"],
};

export const SETTINGS = Object.keys(CHECKS);

export function checkSettings(env: NodeJS.ProcessEnv): void {
  for (const [name, [passes, wanted]] of Object.entries(CHECKS)) {
    const value = env[name];
    const shown = /SMTP|SECRET/.test(name) ? "" : `, not "${value}"`;
    if (value && !passes(value)) throw new Failure(`${name} must be ${wanted}${shown}.`);
  }
}

function describeMail(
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

/** Tells the operator where mail goes, and of a setting that she is likely to need. */
export function describeSettings(env: NodeJS.ProcessEnv, address: string): string[] {
  const sharesLimits = env.PUBLIC_URL && !env.CLIENT_ADDRESS_HEADER && env.RATE_LIMITS !== "off";
  return [
    describeMail(env, address),
    ...(sharesLimits ? ["All visitors share one address's rate limits: set CLIENT_ADDRESS_HEADER."] : []),
  ];
}
