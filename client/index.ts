import type { Account, AccountChanges } from "../schema/api/account.ts";
import type { Feed } from "../schema/api/embedding.ts";
import type { FindRequest, Wait } from "../schema/api/finding.ts";
import type { GameList, Listing, MyGame, MyGameList } from "../schema/api/game.ts";
import type { Session } from "../schema/api/player.ts";
import type { Problem } from "../schema/api/problem.ts";
import type { RematchInfo, RematchRequest } from "../schema/api/rematch.ts";
import type { Motion } from "../schema/api/seat.ts";
import type { GameChanges, GameSetup, JoinPreview } from "../schema/api/setup.ts";
import type { LinkPreview, PairingCode } from "../schema/api/sign-in.ts";
import type { Message, MessagePage } from "../schema/api/talk.ts";
import type {
  CreatedGame,
  Decision,
  EventPage,
  Export,
  GeneratedCourse,
  GeneratorRequestInput,
  NewGameInput,
  RulesetId,
  RulesetInfo,
  View,
} from "../schema/rulesets.ts";
import { type CallOptions, withIdempotencyKey } from "./calls.ts";
import { Clubs } from "./clubs.ts";
import { Coach } from "./coach.ts";
import { Daily } from "./daily.ts";
import { Profiles } from "./profiles.ts";
import { Programs } from "./programs.ts";
import { Ratings } from "./ratings.ts";
import { sleep, withRetries } from "./retry.ts";
import { Seasons } from "./seasons.ts";
import { ApiError, type ApiRequest, type ApiResponse, send } from "./transport.ts";

export type { Club, ClubLog, MyClub, ShelfCourse } from "../schema/api/club.ts";
export type { Advice, JudgedDecision } from "../schema/api/coach.ts";
export type { DailyStage, Ride } from "../schema/api/daily.ts";
export type { Profile } from "../schema/api/profile.ts";
export type { ListedProgram, ProgramListing } from "../schema/api/programs.ts";
export type { GameRatings, Leaderboard, Rating } from "../schema/api/ratings.ts";
export type { NewSeasonInput as NewSeason, Season, Standings } from "../schema/api/season.ts";
export type { Payload as WebhookPayload } from "../schema/api/webhooks.ts";
export { type Debrief, type DebriefSummary, summarise as summariseDebrief } from "./debrief.ts";
export type {
  Account,
  AccountChanges,
  CreatedGame,
  Decision,
  Export,
  Feed,
  GameChanges,
  GameSetup,
  GeneratedCourse,
  GeneratorRequestInput as GeneratorRequest,
  JoinPreview,
  LinkPreview,
  Message,
  MyGame,
  NewGameInput as NewGame,
  PairingCode,
  Problem,
  RematchInfo,
  RematchRequest,
  RulesetInfo,
  Session,
  View,
};
export type GameEvent = EventPage["events"][number];

export { ApiError };

const TIMEOUT_MS = 30_000;

/** A client for one player, or with no token a spectator. It retries each request that is safe to repeat. */
export class Gruppetto {
  readonly url: string;
  readonly token: string | undefined;
  readonly clubs: Clubs = new Clubs(this);
  readonly coach: Coach = new Coach(this);
  readonly daily: Daily = new Daily(this);
  readonly programs: Programs = new Programs(this);
  readonly profiles: Profiles = new Profiles(this);
  readonly ratings: Ratings = new Ratings(this);
  readonly seasons: Seasons = new Seasons(this);

  /** `url` is the site's address, such as `https://races.example.org`. */
  constructor(url: string, token?: string) {
    this.url = new URL(url).origin;
    this.token = token;
  }

  static async signUp(url: string, name: string): Promise<Gruppetto> {
    return new Gruppetto(
      url,
      (await new Gruppetto(url).call<Session>("POST", "/players", { body: { name } })).token,
    );
  }

  /** Calls any route, by its path after `/v1`. */
  async call<Answer>(
    method: string,
    path: string,
    { repeatable, ...request }: CallOptions = {},
  ): Promise<Answer> {
    return (await this.#send<Answer>({ ...request, method, path }, repeatable)).body;
  }

  /** Has a sign-in link mailed, to an address or to whoever was mailed a turn key. With a token, an address is also claimed. */
  async requestLink(to: { email: string } | { turnKey: string }): Promise<void> {
    await this.call("POST", "/sign-in-links", { body: to });
  }

  /** What a mailed link would do. It is left unused. */
  previewLink(code: string): Promise<LinkPreview> {
    return this.call("POST", "/sign-in-links/preview", { body: { code }, repeatable: true });
  }

  /** Uses a mailed link, and gives a client for its account. The claimant's `pairingCode` keeps her tokens and webhooks. */
  async signIn(code: string, pairingCode?: string): Promise<Gruppetto> {
    const { token } = await this.call<Session>("POST", "/sessions", { body: { code, pairingCode } });
    return new Gruppetto(this.url, token);
  }

  /** A code with which another device can confirm the address that you claim, and leave you signed in. */
  pairingCode(): Promise<PairingCode> {
    return this.call("POST", "/me/claim/code", { repeatable: true });
  }

  /** Stops asking for the address that you claim. */
  async withdrawClaim(): Promise<void> {
    await this.call("DELETE", "/me/claim", { repeatable: true });
  }

  /** Ends every session and mailed link, and your programs' tokens and webhooks unless they are kept. */
  async signOutEverywhere({ keepPrograms = false } = {}): Promise<void> {
    await this.call("DELETE", `/sessions${keepPrograms ? "?keep=programs" : ""}`);
  }

  me(): Promise<Account> {
    return this.call("GET", "/me");
  }

  /** Changes your name or settings, such as quiet hours and presets. It needs the `account` scope. */
  changeMe(changes: AccountChanges): Promise<Account> {
    return this.call("PATCH", "/me", { body: changes, repeatable: true });
  }

  async rulesets(): Promise<RulesetInfo[]> {
    return (await this.call<{ rulesets: RulesetInfo[] }>("GET", "/rulesets")).rulesets;
  }

  /** Has a new course made. Its `stage` goes in a new game's `options.stages`. */
  generateCourse(ruleset: RulesetId, request: GeneratorRequestInput): Promise<GeneratedCourse> {
    return this.call("POST", `/rulesets/${ruleset}/generated-course`, { body: request, repeatable: true });
  }

  publicGames(status: Listing = "open", after = ""): Promise<GameList> {
    return this.call("GET", `/games?${new URLSearchParams({ status, after })}`);
  }

  createGame(game: NewGameInput): Promise<CreatedGame> {
    return this.call("POST", "/games", withIdempotencyKey(game));
  }

  /** Seats you in an open public race of that game and pace, or opens one. While it waits, asking again gives the same race. */
  findGame(wanted: FindRequest): Promise<View> {
    return this.call("POST", "/games/find", { body: wanted });
  }

  /** Says that you are still in a lobby, so that a live race can go on being found. It gives when you may start it with bots. */
  waitInLobby(id: string): Promise<Wait> {
    return this.call("POST", `/games/${id}/wait`, { repeatable: true });
  }

  /** A game's name, courses, options and clock. */
  setup(id: string): Promise<GameSetup> {
    return this.call("GET", `/games/${id}/setup`);
  }

  /** Changes what you name, and nothing else. Only the host may, while `view.changeable` is true. */
  changeGame(id: string, changes: GameChanges): Promise<View> {
    return this.call("PATCH", `/games/${id}`, { body: changes, repeatable: true });
  }

  /** The seat that `join` would give and the game's set-up, or its refusal. */
  previewJoin(id: string, invite?: string): Promise<JoinPreview> {
    return this.call("POST", `/games/${id}/join/preview`, { body: { invite }, repeatable: true });
  }

  join(id: string, invite?: string): Promise<View> {
    return this.call("POST", `/games/${id}/join`, { body: { invite }, repeatable: true });
  }

  /** Turns down the seat that is kept for you. */
  async decline(id: string): Promise<void> {
    await this.call("POST", `/games/${id}/decline`, { repeatable: true });
  }

  /** Cancels a game. Only its host may, while `view.cancellable` is true. */
  cancel(id: string): Promise<View> {
    return this.call("POST", `/games/${id}/cancel`, { repeatable: true });
  }

  /** Asks for a rematch with any changes, or takes your seat in the one that exists. */
  rematch(id: string, changes: RematchRequest = {}): Promise<View> {
    return this.call("POST", `/games/${id}/rematch`, { body: changes, repeatable: true });
  }

  /** How a game that is over was set up, and the rematch that is on offer. */
  rematchInfo(id: string): Promise<RematchInfo> {
    return this.call("GET", `/games/${id}/rematch`);
  }

  view(id: string): Promise<View> {
    return this.call("GET", `/games/${id}`);
  }

  /** A spectator's view with the story since `after`, which is an earlier answer's `next`. Null if nothing has changed. */
  feed(id: string, after?: string): Promise<Feed | null> {
    return this.call("GET", `/games/${id}/feed${after ? `?${new URLSearchParams({ after })}` : ""}`);
  }

  move(id: string, decision: string, choice: string): Promise<View> {
    return this.call("POST", `/games/${id}/moves`, { body: { decision, choice }, repeatable: true });
  }

  act(id: string, action: string): Promise<View> {
    return this.call("POST", `/games/${id}/actions`, { body: { action }, repeatable: true });
  }

  /** Stops your clock for some days, in place of any holiday that you are on. */
  holiday(id: string, days: number): Promise<View> {
    return this.call("POST", `/games/${id}/holiday`, { body: { days }, repeatable: true });
  }

  /** Ends your holiday, and takes your seat back from a bot or a substitute that keeps it. */
  comeBack(id: string): Promise<View> {
    return this.call("POST", `/games/${id}/return`, { repeatable: true });
  }

  /** Agrees to a motion, or withdraws. Withdrawing from a pause ends it. */
  vote(id: string, motion: Motion, agree = true): Promise<View> {
    return this.call("POST", `/games/${id}/votes`, { body: { motion, agree }, repeatable: true });
  }

  /** Gives a vanished player's seat to a bot until she comes back, once that seat's `replaceableAt` has passed. */
  replace(id: string, seat: number): Promise<View> {
    return this.call("POST", `/games/${id}/replace`, { body: { seat }, repeatable: true });
  }

  /** `toHolder` is the length of the seat's `formerPlayers`. With it, a private message cannot reach a substitute by mistake. */
  say(id: string, text: string, to: number | null = null, toHolder?: number): Promise<Message> {
    return this.call("POST", `/games/${id}/messages`, withIdempotencyKey({ text, to, toHolder }));
  }

  messages(id: string, after = 0): Promise<MessagePage> {
    return this.call("GET", `/games/${id}/messages?after=${after}`);
  }

  /** Says that you have read the messages up to this `seq`, so that the private ones are not mailed to you. */
  async markRead(id: string, seq: number): Promise<void> {
    await this.call("POST", `/games/${id}/messages/read`, { body: { seq }, repeatable: true });
  }

  export(id: string): Promise<Export> {
    return this.call("GET", `/games/${id}/export`);
  }

  /** Every event so far whose `seq` is greater than `after`. */
  async *events(id: string, after = 0): AsyncGenerator<GameEvent> {
    for (let [seq, more] = [after, true]; more; ) {
      const page = await this.call<EventPage>("GET", `/games/${id}/events?after=${seq}`);
      yield* page.events;
      [seq, more] = [seq + page.events.length, page.more];
    }
  }

  /** Your games, the most urgent first, each time that the first page of them changes. Polling ends when you stop reading. */
  async *watchGames({ everyMs = 1_000, onlyMyTurn = false } = {}): AsyncGenerator<MyGame[]> {
    const path = `/me/games${onlyMyTurn ? "?turn=mine" : ""}`;
    for (let etag: string | null = null; ; await sleep(everyMs)) {
      const response: ApiResponse<MyGameList> = await this.#send({ method: "GET", path, etag });
      etag = response.etag;
      if (response.status !== 304) yield response.body.games;
    }
  }

  #send<Body>(request: ApiRequest, repeatable = request.method === "GET"): Promise<ApiResponse<Body>> {
    const connection = { origin: this.url, token: this.token, timeoutMs: TIMEOUT_MS };
    return withRetries(() => send<Body>(connection, request), repeatable);
  }
}
