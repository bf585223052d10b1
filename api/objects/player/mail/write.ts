import { mailHandler, type WrittenMail } from "../../../mail/sending/delivery.ts";
import { newUnsubscribeKey } from "../../../mail/sending/unsubscribe-keys.ts";
import { senderOf, toMail } from "../../../mail/writing/envelope.ts";
import { digestLetter, gameLetter } from "../../../mail/writing/game.ts";
import type { GameSection } from "../../../mail/writing/news.ts";
import type { SeatReport } from "../../../mail/writing/seat-report.ts";
import type { Database } from "../../../platform/database.ts";
import { roomForFanOut } from "../../../platform/open-files.ts";
import type { Item, OutboxHandler } from "../../../platform/outbox/outbox.ts";
import { DAY_MS } from "../../../platform/time.ts";
import { withTimeout } from "../../../platform/timeout.ts";
import type { ObjectEnv } from "../../calls.ts";
import { gameObject } from "../../stubs.ts";
import { readProfile } from "../profile.ts";
import { noteMailedMessages, withUnseenMessages } from "./messages.ts";
import { isAwaitingTurnMail, type MailTopic, mailOutbox } from "./queue.ts";

// Writing a player the mail that is due.

/** More games than this would pass the size at which Gmail cuts a mail short. */
const GAMES_PER_DIGEST = 5;
/** Her other mail waits this long at most for a game that does not answer. */
const REPORT_TIMEOUT_MS = 5_000;
const STALE_AFTER_MS = {
  answer: DAY_MS,
  missed: 3 * DAY_MS,
  message: 3 * DAY_MS,
  replaced: Infinity,
  warning: Infinity,
  result: 7 * DAY_MS,
  rematch: 7 * DAY_MS,
  turn: Infinity,
  reminder: Infinity,
  extended: Infinity,
};

/** Whether what a mail would say has stopped being true while it waited. */
function isOvertaken(topic: MailTopic, { view, turn }: SeatReport): boolean {
  const seat = view.seats[view.you?.seat ?? -1];
  if (topic.kind === "warning" && !seat?.replaceableAt) return true;
  if (topic.kind === "replaced" && seat?.missed === 0) return true;
  return "turn" in topic && topic.turn !== turn;
}

/** Null if the item has gone stale. */
async function sectionOf(
  db: Database,
  env: ObjectEnv,
  { body: topic, raisedAt }: Item<MailTopic>,
): Promise<GameSection | null> {
  if (Date.now() - raisedAt > STALE_AFTER_MS[topic.kind]) return null;
  if (topic.kind === "reminder" && isAwaitingTurnMail(db, topic.gameId, topic.turn)) return null;
  await roomForFanOut(env, topic.gameId);
  const { id, keyGeneration } = readProfile(db);
  const takesMove = "turn" in topic || topic.kind === "answer";
  const report = await withTimeout(REPORT_TIMEOUT_MS, async () =>
    gameObject(env, topic.gameId).report(id, takesMove ? keyGeneration : null),
  );
  return !report || isOvertaken(topic, report) ? null : withUnseenMessages(db, { news: topic, report });
}

/** The items that share a digest with this one. Those that have failed before are gathered again. */
function companionsOf(db: Database, item: Item<MailTopic>): Item<MailTopic>[] {
  const isGathered = ({ body }: Item<MailTopic>): boolean =>
    body.kind !== "answer" && body.kind !== "reminder";
  if (readProfile(db).settings.mail !== "digest" || !isGathered(item)) return [];
  return mailOutbox
    .all(db)
    .filter((other) => other.key !== item.key && isGathered(other))
    .filter(({ dueAt, attempts }) => dueAt <= Date.now() || attempts > 0)
    .slice(0, GAMES_PER_DIGEST - 1);
}

async function write(db: Database, env: ObjectEnv, item: Item<MailTopic>): Promise<WrittenMail | null> {
  const own = await sectionOf(db, env, item);
  if (!own) return null;
  // A game that fails is left out of the digest, and gets attempts of its own.
  const gathered = await Promise.all(
    companionsOf(db, item).map((other) =>
      sectionOf(db, env, other).then(
        (section) => [{ key: other.key, section }],
        () => [],
      ),
    ),
  );
  const others = gathered.flat().flatMap(({ section }) => section ?? []);
  const { id, email, site, settings } = readProfile(db);
  if (!email) return null;
  const links = env.PUBLIC_URL || site || "";
  const recipient = { site: links, timeZone: settings.timeZone, domain: senderOf(env, links).domain };
  const letter = others.length > 0 ? digestLetter([own, ...others], recipient) : gameLetter(own, recipient);
  return {
    mail: toMail(env, { email, site: links, unsubscribeKey: newUnsubscribeKey(db, id) }, letter),
    covers: gathered.flat().map(({ key }) => key),
    onSent() {
      for (const section of [own, ...others]) noteMailedMessages(db, section);
    },
  };
}

export const playerMailHandler = (db: Database, env: ObjectEnv): OutboxHandler =>
  mailHandler(db, env, mailOutbox, (item) => write(db, env, item));
