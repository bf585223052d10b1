import { isRunning } from "../../schema/game.ts";
import { DEFAULT_MAIL_DELAY_SECONDS, LIMITS } from "../../schema/limits.ts";
import type { Database } from "../database.ts";
import type { Env } from "../env.ts";
import { type Notice, Queue } from "../mail/sending/queue.ts";
import type { GameNews } from "../mail/writing/game.ts";
import { findGame, type GameRow, waitingGames } from "./games.ts";
import { type Profile, readProfile } from "./profile.ts";
import { newsDue, reminderDue, turnDue } from "./schedule.ts";

// Which mail a player is due, and when.

export type About = GameNews & { gameId: string };

const keysOfTurn = ({ id, turn }: Pick<GameRow, "id" | "turn">): [string, string] => [
  `${id}/turn/${turn}`,
  `${id}/reminder/${turn}`,
];

const wantsMail = ({ email, settings }: Profile): boolean => email !== null && settings.mail !== "off";

function delayOf({ MAIL_DELAY_SECONDS: setting }: Env): number {
  const seconds = Number.parseFloat(setting ?? "");
  return 1000 * (seconds >= 0 ? seconds : DEFAULT_MAIL_DELAY_SECONDS);
}

function dueAt(
  { about, raisedAt }: Pick<Notice<About>, "about" | "raisedAt">,
  game: GameRow | undefined,
  { settings }: Profile,
  env: Env,
): number {
  const timed = game?.entry ?? { clock: null, deadline: null };
  switch (about.kind) {
    case "turn":
      return turnDue(raisedAt, delayOf(env), timed, settings);
    case "reminder":
      return reminderDue(timed, settings);
    case "missed":
    case "result":
    case "rematch":
      return newsDue(raisedAt, settings);
    case "answer":
      return 0;
  }
}

function raise(db: Database, env: Env, profile: Profile, game: GameRow, key: string, news: GameNews): void {
  const about = { ...news, gameId: game.id };
  new Queue<About>(db, env).add(key, about, dueAt({ about, raisedAt: Date.now() }, game, profile, env));
}

function raiseTurn(db: Database, env: Env, profile: Profile, game: GameRow): void {
  if (game.turn === null) return;
  const [turnKey, reminderKey] = keysOfTurn(game);
  raise(db, env, profile, game, turnKey, { kind: "turn", turn: game.turn });
  if (game.entry?.clock) raise(db, env, profile, game, reminderKey, { kind: "reminder", turn: game.turn });
}

/** One that is being retried keeps its wait. */
function replan(db: Database, env: Env, profile: Profile, notices: readonly Notice<About>[]): void {
  for (const notice of notices.filter(({ attempts }) => attempts === 0)) {
    const due = dueAt(notice, findGame(db, notice.about.gameId), profile, env);
    new Queue(db, env).reschedule(notice.key, { dueAt: due });
  }
}

/** Raises what a change in one game calls for, and drops what it has made stale. False if she takes no mail. */
export function noticeChange(
  db: Database,
  env: Env,
  profile: Profile,
  before: GameRow | undefined,
  game: GameRow,
): boolean {
  if (!wantsMail(profile)) return false;
  const queue = new Queue<About>(db, env);
  // First, so that the newest mail in the thread is the one that takes a move.
  if (before?.entry && game.missed > before.missed && before.missed < LIMITS.missedTurns) {
    raise(db, env, profile, game, `${game.id}/missed`, { kind: "missed" });
  }
  if (before?.turn !== game.turn) {
    if (before) queue.drop(keysOfTurn(before));
    raiseTurn(db, env, profile, game);
  } else if (before.entry?.deadline !== game.entry?.deadline) {
    replan(
      db,
      env,
      profile,
      keysOfTurn(game).flatMap((key) => queue.find(key) ?? []),
    );
  }
  const { entry } = game;
  if (!entry || entry.seat === null) return true;
  // A game that she has only now come into may be long over, as after a guest signs in.
  if (!isRunning(entry) && before?.entry && isRunning(before.entry)) {
    raise(db, env, profile, game, `${game.id}/result`, { kind: "result" });
  }
  if (before?.entry && game.challenged && !before.challenged)
    raise(db, env, profile, game, `${game.id}/rematch`, { kind: "rematch" });
  return true;
}

/** After a change of settings or address. */
export function noticeSettings(db: Database, env: Env, before: Profile): void {
  const profile = readProfile(db);
  const queue = new Queue<About>(db, env);
  if (!wantsMail(profile)) {
    for (const { key, about } of queue.all()) if (about.kind !== "answer") queue.drop([key]);
    return;
  }
  if (profile.email !== before.email) {
    queue.forgetFailure();
    for (const { key } of queue.all()) queue.reschedule(key, { dueAt: 0, attempts: 0 });
  }
  replan(db, env, profile, queue.all());
  if (!wantsMail(before) || profile.email !== before.email) {
    for (const game of waitingGames(db)) raiseTurn(db, env, profile, game);
  }
}

export const isAwaitingTurnMail = (queue: Queue<About>, { gameId }: About, turn: number): boolean =>
  queue.find(keysOfTurn({ id: gameId, turn })[0]) !== undefined;
