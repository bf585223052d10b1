import type { Email } from "postal-mime";

// Many auto-replies lack RFC 3834's header, so every sign that one is known to give counts.

const SIGNS: Readonly<Record<string, RegExp>> = {
  "auto-submitted": /^(?!no\b)/i,
  precedence: /bulk|junk|list|auto.?reply/i,
  "return-path": /^<\s*>$/,
  "content-type": /multipart\/report|message\/(delivery-status|disposition-notification)/i,
  "x-apple-action": /vacation/i,
  "x-autoreply": /^(?!no\b)/i,
  "x-autorespond": /^/,
  "x-failed-recipients": /^/,
  "x-ms-exchange-inbox-rules-loop": /^/,
};

const SENDERS = /^(mailer-daemon|postmaster|no-?reply|do-?not-?reply)(@|$)/i;

const SUBJECTS = new RegExp(
  `^\\W{0,3}(?:${[
    "auto(?:matic|mated)?[ -]?(?:reply|response|:)",
    "out of (?:the )?office",
    "vacation",
    "undeliver",
    "delivery (?:status|failure|has failed)",
    "mail delivery",
    "returned mail",
    "failure notice",
    "(?:not )?read:",
    "r[ée]ponse automatique",
    "absen[ct]e",
    "automatische antwort",
    "abwesen",
    "unzustellbar",
    "respuesta autom[áa]tica",
    "resposta autom[áa]tica",
    "risposta automatica",
    "automatisch antwoord",
    "automatiskt? svar",
    "autosvar",
    "odpowiedź automatyczna",
  ].join("|")})|^(?:автоматический ответ|自動応答|自动回复)`,
  "i",
);

/** Whether a machine sent it: an auto-reply, a bounce or a read receipt. */
export function isAutomatic({ headers, from, subject = "" }: Email): boolean {
  return (
    headers.some(({ key, value }) => Object.hasOwn(SIGNS, key) && SIGNS[key]?.test(value.trim())) ||
    SENDERS.test(from?.address ?? "") ||
    SUBJECTS.test(subject)
  );
}

/** Whether a mail asks not to be answered by machines. People's own mail does so too, so it is no sign of a machine. */
export const asksForNoAnswer = ({ headers }: Email): boolean =>
  headers.some(({ key, value }) => key === "x-auto-response-suppress" && /all|autoreply|oof/i.test(value));
