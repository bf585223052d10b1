import { mailHandler, type WrittenMail } from "../../../mail/sending/delivery.ts";
import type { Letter } from "../../../mail/writing/envelope.ts";
import { digestLetter, gameLetter, unseatedLetter } from "../../../mail/writing/game.ts";
import { type GameSection, isAboutOffer } from "../../../mail/writing/news.ts";
import type { SeatReport } from "../../../mail/writing/seat-report.ts";
import { hashOf } from "../../../platform/credentials.ts";
import type { Database } from "../../../platform/database.ts";
import { roomForFanOut } from "../../../platform/open-files.ts";
import type { Item, OutboxHandler } from "../../../platform/outbox/outbox.ts";
import { DAY_MS } from "../../../platform/time.ts";
import { withTimeout } from "../../../platform/timeout.ts";
import type { ObjectEnv } from "../../calls.ts";
import { gameObject } from "../../stubs.ts";
import { readAccount } from "../account-row.ts";
import { addressed } from "./addressing.ts";
import { noteMailedDraw, withDraw } from "./draw.ts";
import { noteMailedMessages, withUnseenMessages } from "./messages.ts";
import { type GameTopic, isAwaitingTurnMail, type MailTopic, mailOutbox } from "./queue.ts";
import { withRatings } from "./ratings.ts";
import { writeRecall } from "./recall.ts";
import { writeStandings } from "./standings.ts";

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
  offer: Infinity,
  declined: 7 * DAY_MS,
  "bot-offer": 7 * DAY_MS,
  reassigned: Infinity,
  drawn: 7 * DAY_MS,
  turn: Infinity,
  reminder: Infinity,
  extended: Infinity,
};

/** Whether what a mail would say has stopped being true while it waited. */
function isOvertaken(topic: GameTopic, { view, turn }: SeatReport): boolean {
  const seat = view.seats[view.you?.seat ?? -1];
  if (topic.kind === "offer") return !view.offer;
  if (topic.kind === "declined") return view.status !== "lobby" || view.seats[topic.seat]?.kind !== "invite";
  if (topic.kind === "bot-offer") return !view.seats[topic.seat]?.botOffer;
  if (topic.kind === "reassigned")
    return view.status !== "racing" || (view.lentSeat === null && !seat?.missed);
  if (!seat) return view.lentSeat === null || (topic.kind !== "answer" && topic.kind !== "result");
  if (topic.kind === "drawn") return view.status !== "racing";
  if (topic.kind === "warning" && !seat.replaceableAt) return true;
  if (topic.kind === "replaced" && seat.missed === 0) return true;
  if (topic.kind === "rematch" && !view.rematch) return true;
  return "turn" in topic && topic.turn !== turn;
}

/** A key is made only for a mail that will be sent, as it takes the place of the key in her last one. A mail about an offer takes no reply. */
async function withKey(
  db: Database,
  env: ObjectEnv,
  { news, report }: GameSection,
): Promise<GameSection | null> {
  if (isAboutOffer(news)) return { news, report };
  const { id, keyGeneration: generation } = readAccount(db);
  const { view, turn } = report;
  const decision = "turn" in news || news.kind === "answer" ? view.you?.decision?.id : undefined;
  const request = {
    generation,
    shows: turn !== null && decision !== undefined ? { turn, decision } : null,
    proposal: (news.kind === "answer" && news.proposal) || null,
  };
  const key = await withTimeout(REPORT_TIMEOUT_MS, async () =>
    gameObject(env, view.id).newTurnKey(id, request),
  );
  return key === null ? null : { news, report: { ...report, key } };
}

/** Null if the item has gone stale. */
async function sectionOf(
  db: Database,
  env: ObjectEnv,
  { body: topic, raisedAt }: Item<GameTopic>,
): Promise<GameSection | null> {
  if (Date.now() - raisedAt > STALE_AFTER_MS[topic.kind]) return null;
  if (topic.kind === "reminder" && isAwaitingTurnMail(db, topic.gameId, topic.turn)) return null;
  await roomForFanOut(env, topic.gameId);
  const report = await withTimeout(REPORT_TIMEOUT_MS, async () =>
    gameObject(env, topic.gameId).seatReport(readAccount(db).id),
  );
  const current = !report || isOvertaken(topic, report) ? null : withDraw(db, { news: topic, report });
  const section = current && withUnseenMessages(db, current);
  return section && withKey(db, env, await withRatings(env, readAccount(db).id, section));
}

/** The items that share a digest with this one. Those that have failed before are gathered again. */
function companionsOf(db: Database, item: Item<GameTopic>): Item<GameTopic>[] {
  const isGathered = ({ body }: Item<GameTopic>): boolean =>
    body.kind !== "answer" && body.kind !== "reminder";
  if (readAccount(db).settings.mail !== "digest" || !isGathered(item)) return [];
  return mailOutbox
    .all(db)
    .filter((other: Item<MailTopic>): other is Item<GameTopic> => "gameId" in other.body)
    .filter((other) => other.key !== item.key && isGathered(other))
    .filter(({ dueAt, attempts }) => dueAt <= Date.now() || attempts > 0)
    .slice(0, GAMES_PER_DIGEST - 1);
}

/** An answer whose game gave no report is for a player who has left it. */
function letterWithoutSeat({ body: topic, raisedAt }: Item<GameTopic>): Letter | null {
  const isDue = topic.kind === "answer" && Date.now() - raisedAt <= STALE_AFTER_MS.answer;
  return isDue && topic.race && topic.answer.length > 0 ? unseatedLetter(topic.race, topic) : null;
}

/** Adds the mail's sections to `sections` as soon as they have keys. */
async function write(
  db: Database,
  env: ObjectEnv,
  item: Item<GameTopic>,
  sections: GameSection[],
): Promise<WrittenMail | null> {
  const own = await sectionOf(db, env, item);
  // A game that fails is left out of the digest, and gets attempts of its own.
  const gathered = await Promise.all(
    (own ? companionsOf(db, item) : []).map((other) =>
      sectionOf(db, env, other).then(
        // A draw that waits for a turn's mail is left for that one to strike off.
        (section) => (section || other.body.kind !== "drawn" ? [{ key: other.key, section }] : []),
        () => [],
      ),
    ),
  );
  const others = gathered.flat().flatMap(({ section }) => section ?? []);
  if (own) sections.push(own, ...others);
  const mail = addressed(db, env, (recipient) => {
    if (!own) return letterWithoutSeat(item);
    return others.length > 0 ? digestLetter(sections, recipient) : gameLetter(own, recipient);
  });
  if (!mail) return null;
  return {
    mail,
    covers: gathered.flat().map(({ key }) => key),
    onSent() {
      for (const section of sections) {
        noteMailedMessages(db, section);
        noteMailedDraw(db, section);
      }
    },
  };
}

/** If a game does not hear this, it takes the key for her latest only until her next mail. */
async function reportUnsentKeys(env: ObjectEnv, sections: readonly GameSection[]): Promise<void> {
  const calls = sections.map(({ report: { view, key } }) =>
    withTimeout(REPORT_TIMEOUT_MS, async () => key && gameObject(env, view.id).noteUnsentKey(hashOf(key))),
  );
  await Promise.allSettled(calls);
}

export function playerMailHandler(db: Database, env: ObjectEnv): OutboxHandler {
  const writingTo = (sections: GameSection[]): OutboxHandler =>
    mailHandler(db, env, mailOutbox, async ({ body, ...item }) => {
      if (body.kind === "standings") return writeStandings(db, env, { ...item, body });
      if (body.kind === "recalled") return writeRecall(db, env, body);
      return write(db, env, { ...item, body }, sections);
    });
  return {
    ...writingTo([]),
    async deliver(item, timeout) {
      const sections: GameSection[] = [];
      try {
        await writingTo(sections).deliver(item, timeout);
      } catch (error) {
        await reportUnsentKeys(env, sections);
        throw error;
      }
    },
  };
}
