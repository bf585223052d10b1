import type { Database } from "../database.ts";
import type { Env } from "../env.ts";
import type { Mail } from "../mail/sending/mail.ts";
import { type Notice, Queue } from "../mail/sending/queue.ts";
import { seal, senderOf } from "../mail/writing/envelope.ts";
import { digestLetter, gameLetter, type Item } from "../mail/writing/game.ts";
import { DAY_MS } from "../time.ts";
import { type About, isAwaitingTurnMail } from "./notices.ts";
import { readProfile } from "./profile.ts";

// Sending a player the mail that is due.

/** More would pass the size at which Gmail cuts a mail short. */
const GAMES_PER_DIGEST = 5;
const STALE_AFTER_MS = {
  answer: DAY_MS,
  missed: 3 * DAY_MS,
  result: 7 * DAY_MS,
  rematch: 7 * DAY_MS,
  turn: Infinity,
  reminder: Infinity,
};

/** Null if the notice has gone stale. */
async function itemOf(
  env: Env,
  queue: Queue<About>,
  playerId: string,
  { key, about, raisedAt }: Notice<About>,
): Promise<Item | null> {
  if (!queue.find(key) || Date.now() - raisedAt > STALE_AFTER_MS[about.kind]) return null;
  if (about.kind === "reminder" && isAwaitingTurnMail(queue, about, about.turn)) return null;
  const takesMove = "turn" in about || about.kind === "answer";
  const brief = await env.GAME.getByName(about.gameId).brief(playerId, takesMove);
  return !brief || ("turn" in about && about.turn !== brief.turn) ? null : { news: about, brief };
}

async function write(
  db: Database,
  env: Env,
  queue: Queue<About>,
  told: readonly Notice<About>[],
  asDigest: boolean,
): Promise<Mail | null> {
  const { id } = readProfile(db);
  const found = await Promise.all(told.map((notice) => itemOf(env, queue, id, notice)));
  const [first, ...rest] = found.filter((item) => item !== null);
  const { email, site, settings } = readProfile(db);
  if (!first || !email) return null;
  const links = env.PUBLIC_URL || site || "";
  const reader = { site: links, timeZone: settings.timeZone, domain: senderOf(env, links).domain };
  const letter = asDigest ? digestLetter([first, ...rest], reader) : gameLetter(first, reader);
  return seal(env, { email, site: links, unsubscribeKey: queue.newUnsubscribeKey(id) }, letter);
}

export async function sendDue(db: Database, env: Env): Promise<void> {
  const queue = new Queue<About>(db, env);
  const due = queue.due();
  const gathers = readProfile(db).settings.mail === "digest";
  const alone = due.filter(({ about }) => !gathers || about.kind === "answer" || about.kind === "reminder");
  const gathered = due.filter((notice) => !alone.includes(notice));
  for (const notice of alone) await queue.send([notice], () => write(db, env, queue, [notice], false));
  for (let start = 0; start < gathered.length; start += GAMES_PER_DIGEST) {
    const some = gathered.slice(start, start + GAMES_PER_DIGEST);
    await queue.send(some, () => write(db, env, queue, some, some.length > 1));
  }
}
