import { NewMessage } from "../../../../schema/api/talk.ts";
import { say } from "../messages.ts";
import type { Store } from "../store.ts";
import { isCurrent, isLatest, NOT_LATEST, type TurnKey } from "../turn-keys.ts";
import type { Reply } from "./reply.ts";

const PRIVATE_LINK = /\S*(?:turn[/+]|sign-in\/|unsubscribe\/|#mail=)\w+\.\w+\S*/gi;

export const notPassedOn = (why: string): string => `Your message was not passed on. ${why}`;

/** Posts a reply's `say:` lines, and gives a sentence for each reason that any was refused. */
export function postMessages(store: Store, key: TurnKey, { id, say: lines }: Reply): string[] {
  if (lines.length === 0) return [];
  if (!isCurrent(store, key) && !isLatest(store, key)) return [notPassedOn(NOT_LATEST)];
  const troubles = lines.flatMap((text, index) => {
    const message = NewMessage.safeParse({ text: text.replace(PRIVATE_LINK, "(a private link)") });
    if (!message.success) return message.error.issues[0]?.message ?? [];
    const said = say(store.db, store.facts, key, message.data, `${id}/${index}`, Date.now());
    return said.ok ? [] : said.detail;
  });
  store.recountMessages();
  return [...new Set(troubles)].map(notPassedOn);
}
