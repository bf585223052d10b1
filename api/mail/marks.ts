// What our own mail is known by when it comes back, quoted in a reply. Plain ASCII survives every client.

export const FIRST_LINE = "[Gruppetto: write your reply above this mail]";
/** Matches the first line, and the wording that it has in older mails. */
export const FIRST_LINE_QUOTED = /\[Gruppetto: write your reply above this (?:mail|line)\]/;
export const LAST_LINE = "[End of the mail from Gruppetto]";

/** `turn+KEY@`. A plus in a query string turns into a space, and clients may change the case. */
export const REPLY_ADDRESS = /\bturn[+ ]([a-z0-9]{1,30}\.[a-z0-9]{1,40})@[a-z0-9.-]*[a-z0-9]/i;

export const replyAddress = (key: string, domain: string): string => `turn+${key}@${domain}`;

/** Text without what wrapping and quoting put into it, or what cannot be seen. */
export const squeezed = (text: string): string => text.replace(/[\s>\p{Cf}]+/gu, "");

const MARKS = [LAST_LINE, FIRST_LINE, FIRST_LINE.replace("mail]", "line]")].map(squeezed);

/** A player's words, safe to put in a mail. If they held one of our marks, words beside it could pass for the reader's own reply. */
export const withoutMarks = (text: string): string =>
  MARKS.some((mark) => squeezed(text).includes(mark)) ? text.replaceAll("[", "(").replaceAll("]", ")") : text;
