import { isRunning } from "../../../../schema/api/game.ts";
import type { ReplyOutcome } from "../../../../schema/common/replies.ts";
import { DEFAULT_MAIL_DELAY_SECONDS, LIMITS } from "../../../../schema/limits.ts";
import { mailedDays } from "../../../../schema/tables/player.ts";
import { forgetMailFailure, MAIL } from "../../../mail/sending/delivery.ts";
import type { GameNews, Race } from "../../../mail/writing/news.ts";
import type { Bindings } from "../../../platform/bindings.ts";
import type { Database } from "../../../platform/database.ts";
import { type Item, Outbox } from "../../../platform/outbox/outbox.ts";
import type { EndedDay } from "../../calls.ts";
import { type AccountRow, readAccount } from "../account-row.ts";
import { findGame, type GameRow, waitingGames } from "../games.ts";
import { isListedFor } from "../program.ts";
import { newsDue, reminderDue, turnDue } from "./timing.ts";

// Which mail a player is due, and when.

export type GameTopic = GameNews & { gameId: string };
export type StandingsTopic = EndedDay & { kind: "standings" };
/** She has no part in the game any more, so it gives her no report. */
export type RecallTopic = { kind: "recalled"; race: Race };
export type MailTopic = GameTopic | StandingsTopic | RecallTopic;

export const mailOutbox = new Outbox<MailTopic>(MAIL);

const TURN_MAILS = ["turn", "reminder", "extended", "warning"] as const;

const keyOfTurnMail = (
  { id, turn }: Pick<GameRow, "id" | "turn">,
  kind: (typeof TURN_MAILS)[number],
): string => `${id}/${kind}/${turn}`;

const keysOfTurn = (game: GameRow): string[] => TURN_MAILS.map((kind) => keyOfTurnMail(game, kind));

const wantsMail = ({ email, settings }: AccountRow): boolean => email !== null && settings.mail !== "off";

function delayOf({ MAIL_DELAY_SECONDS: setting }: Bindings): number {
  const seconds = Number.parseFloat(setting ?? "");
  return 1000 * (seconds >= 0 ? seconds : DEFAULT_MAIL_DELAY_SECONDS);
}

function dueAt(
  { body: topic, raisedAt }: Pick<Item<MailTopic>, "body" | "raisedAt">,
  game: GameRow | undefined,
  { settings }: AccountRow,
  env: Bindings,
): number {
  const timed = game?.entry ?? { clock: null, deadline: null };
  switch (topic.kind) {
    case "turn":
    case "extended":
    case "drawn":
      return turnDue(raisedAt, delayOf(env), timed, settings);
    case "reminder":
      return reminderDue(timed, settings);
    case "missed":
    case "warning":
    case "replaced":
    case "message":
    case "result":
    case "rematch":
    case "offer":
    case "declined":
    case "reassigned":
    case "recalled":
    case "standings":
      return newsDue(raisedAt, settings);
    case "bot-offer":
      // A host who is still in the lobby answers there, and is then mailed nothing.
      return newsDue(raisedAt + delayOf(env), settings);
    case "answer":
      return 0;
  }
}

function enqueue(db: Database, env: Bindings, account: AccountRow, game: GameRow, news: GameNews): void {
  const key =
    "turn" in news
      ? keyOfTurnMail(game, news.kind)
      : `${game.id}/${news.kind}${"seat" in news ? `/${news.seat}` : ""}`;
  const body = { ...news, gameId: game.id };
  mailOutbox.add(db, {
    to: MAIL,
    key,
    body,
    dueAt: dueAt({ body, raisedAt: Date.now() }, game, account, env),
  });
}

function queueTurn(db: Database, env: Bindings, account: AccountRow, game: GameRow): void {
  const { turn, extensions, entry } = game;
  if (turn === null) return;
  // An extension is about as long as a reminder's warning, so its mail is her reminder too.
  enqueue(db, env, account, game, { kind: extensions > 0 ? "extended" : "turn", turn });
  if (entry?.clock && extensions === 0) enqueue(db, env, account, game, { kind: "reminder", turn });
  if (game.replaceableAt) enqueue(db, env, account, game, { kind: "warning", turn });
}

export function queueAnswer(db: Database, race: Race, replyId: string, outcome: ReplyOutcome): void {
  const { answer, help, status = false, proposal } = outcome;
  const body = {
    kind: "answer",
    gameId: race.id,
    race,
    answer,
    help,
    status,
    ...(proposal && { proposal }),
  } as const;
  mailOutbox.add(db, { to: MAIL, key: `${race.id}/answer/${replyId}`, body });
}

export function queueGameNews(db: Database, env: Bindings, gameId: string, news: GameNews): void {
  const [account, game] = [readAccount(db), findGame(db, gameId)];
  if (game && wantsMail(account)) enqueue(db, env, account, game, news);
}

/** A mail gives the standings as they are when it is written, so days that end while it waits share it. */
export function queueStandings(db: Database, ended: EndedDay): void {
  const account = readAccount(db);
  if (!wantsMail(account)) return;
  const { seasonId, day } = ended;
  if (!db.insert(mailedDays).values({ seasonId, day }).onConflictDoNothing().returning().get()) return;
  const body = { ...ended, kind: "standings" } as const;
  mailOutbox.add(db, {
    to: MAIL,
    key: `${seasonId}/standings`,
    body,
    dueAt: newsDue(Date.now(), account.settings),
  });
}

function queueRecall(db: Database, { settings }: AccountRow, { id, title, ruleset }: Race): void {
  const body = { kind: "recalled", race: { id, title, ruleset } } as const;
  mailOutbox.add(db, { to: MAIL, key: `${id}/recalled`, body, dueAt: newsDue(Date.now(), settings) });
}

/** Works out again when each of these mails is due. One that is being retried keeps its wait. */
function reschedule(
  db: Database,
  env: Bindings,
  account: AccountRow,
  items: readonly Item<MailTopic>[],
): void {
  for (const item of items.filter(({ attempts }) => attempts === 0)) {
    const game = "gameId" in item.body ? findGame(db, item.body.gameId) : undefined;
    mailOutbox.reschedule(db, item.key, { dueAt: dueAt(item, game, account, env) });
  }
}

/** A substitute was offered her seat first, and a guest who signs in during the race knows her table. */
const isNewlyDrawn = (before: GameRow | undefined, { entry, rounds }: GameRow): boolean =>
  entry?.season !== undefined &&
  entry.seat !== null &&
  entry.status === "racing" &&
  rounds === 0 &&
  before?.entry?.status !== "racing";

/** Queues what a change in one game calls for, and drops what it has made stale. False if she takes no mail. */
export function queueMailForChange(
  db: Database,
  env: Bindings,
  account: AccountRow,
  before: GameRow | undefined,
  game: GameRow,
): boolean {
  if (!wantsMail(account)) return false;
  // A missed turn is queued first, so that the newest mail in the thread is the one that takes a move.
  if (game.reassignment === "recalled") {
    if (before?.entry && before.entry.seat !== null) queueRecall(db, account, before.entry);
  } else if (game.reassignment && game.reassignment !== before?.reassignment) {
    enqueue(db, env, account, game, { kind: "reassigned" });
  } else if (before?.entry && game.missed > before.missed && before.missed < LIMITS.missedTurns) {
    enqueue(db, env, account, game, { kind: before.entry.clock ? "missed" : "replaced" });
  }
  if (before?.turn !== game.turn || before.extensions !== game.extensions) {
    if (before) mailOutbox.drop(db, keysOfTurn(before));
    queueTurn(db, env, account, game);
  } else if (game.turn !== null && game.replaceableAt && game.replaceableAt !== before.replaceableAt) {
    enqueue(db, env, account, game, { kind: "warning", turn: game.turn });
  } else if (before.entry?.deadline !== game.entry?.deadline) {
    reschedule(
      db,
      env,
      account,
      keysOfTurn(game).flatMap((key) => mailOutbox.find(db, key) ?? []),
    );
  }
  const { entry } = game;
  if (isNewlyDrawn(before, game)) enqueue(db, env, account, game, { kind: "drawn" });
  if (
    entry?.offered &&
    !before?.entry?.offered &&
    !(entry.status === "lobby" && isListedFor(account, entry.ruleset))
  )
    enqueue(db, env, account, game, { kind: "offer" });
  // A game that she has only now come into may be long over, as after a guest signs in.
  if (!entry || !before?.entry) return true;
  const isHerRace = entry.seat !== null || before.reassignment !== null;
  if (isHerRace && !isRunning(entry) && isRunning(before.entry))
    enqueue(db, env, account, game, { kind: "result" });
  // A program is offered a seat in the rematch instead.
  if (entry.seat !== null && game.challenged && !account.program && entry.rematch !== before.entry.rematch)
    enqueue(db, env, account, game, { kind: "rematch" });
  return true;
}

/** Brings a player's queued mail into line with a change of her settings or address. */
export function queueMailForSettings(db: Database, env: Bindings, before: AccountRow): void {
  const account = readAccount(db);
  if (!wantsMail(account)) {
    for (const { key, body } of mailOutbox.all(db)) if (body.kind !== "answer") mailOutbox.drop(db, [key]);
    return;
  }
  if (account.email !== before.email) {
    forgetMailFailure(db);
    for (const { key } of mailOutbox.all(db)) mailOutbox.reschedule(db, key, { dueAt: 0, attempts: 0 });
  }
  reschedule(db, env, account, mailOutbox.all(db));
  if (!wantsMail(before) || account.email !== before.email) {
    for (const game of waitingGames(db)) queueTurn(db, env, account, game);
  }
}

export const findTurnMail = (db: Database, id: string, turn: number): Item<MailTopic> | undefined =>
  mailOutbox.find(db, keyOfTurnMail({ id, turn }, "turn"));

export const isAwaitingTurnMail = (db: Database, id: string, turn: number): boolean =>
  findTurnMail(db, id, turn) !== undefined;
