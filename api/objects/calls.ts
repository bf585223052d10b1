import type { DeliveryFailure } from "../../schema/api/account.ts";
import type { MyClub } from "../../schema/api/club.ts";
import type { GameSummary } from "../../schema/api/game.ts";
import type { Player, Session } from "../../schema/api/player.ts";
import type { Honour } from "../../schema/api/profile.ts";
import type { GameRatings } from "../../schema/api/ratings.ts";
import type { CancelledRematch, Terms } from "../../schema/api/rematch.ts";
import type { Access } from "../../schema/api/sign-in.ts";
import type { TableReport, TableTerms } from "../../schema/club-records.ts";
import type { Proposal } from "../../schema/common/replies.ts";
import type { RideNotice, RideReport } from "../../schema/daily-records.ts";
import type { ProgramNotice } from "../../schema/program-records.ts";
import type { RacePart } from "../../schema/race-part.ts";
import type { View } from "../../schema/rulesets.ts";
import type { JoiningPlayer } from "../engine/game-facts.ts";
import type { GamePlan } from "../engine/lobby.ts";
import type { RatedResult } from "../engine/rated-result.ts";
import type { GameNotice } from "../engine/summary.ts";
import type { MailEnv } from "../mail/sending/transport.ts";
import type { Destination } from "../mail/writing/envelope.ts";
import type { SeatReport } from "../mail/writing/seat-report.ts";
import type { StandingsReport } from "../mail/writing/standings.ts";
import type { Namespace, Remote } from "../platform/bindings.ts";
import type { Outcome } from "../platform/outcome.ts";
import type { Rate } from "./limiter/rates.ts";

// Every call that one object makes to another. An object knows the others only by these, so no class imports another.

/** What a mail needs of its key. */
export interface KeyRequest {
  /** The player's present generation of keys. */
  generation: number;
  /** The turn and the decision that the mail shows. One that shows none takes no move, as a reply to it could be meant for an earlier turn. */
  shows: { turn: number; decision: string } | null;
  proposal: Proposal | null;
}

export interface GameCalls {
  create(
    id: string,
    plan: GamePlan,
    host: JoiningPlayer | null,
    invitationHash: string | null,
  ): Promise<Outcome<View>>;
  reassign(seat: number, substitute: Player | null): Outcome<{ isRepeat: boolean }>;
  decline(playerId: string): Outcome<null>;
  seatReport(playerId: string): SeatReport | null;
  partOf(playerId: string): { version: number; part: RacePart | null } | null;
  newTurnKey(playerId: string, request: KeyRequest): string | null;
  noteUnsentKey(keyHash: string): void;
  noteCancelledRematch(cancelled: CancelledRematch): void;
  noteChangedRematch(id: string, terms: Terms): void;
  transferPlayer(playerId: string, successor: JoiningPlayer | null): void;
  followSeason(terms: TableTerms): TableReport | null;
  noteClosedClub(): void;
  remove(): boolean;
}

/** What a player's own object is told of a club. */
export interface ClubNotice {
  /** The club's entry in her list; null if she is not a member. */
  entry: MyClub | null;
  /** The seasons that she has won; none if she is not a member. */
  honours: Honour[];
  /** Her name as the club has it, for her to correct; null if it has none. */
  name: string | null;
  program: boolean;
}

export interface EndedDay {
  clubId: string;
  seasonId: string;
  day: number;
}

export interface ClubCalls {
  standingsReport(playerId: string, ended: EndedDay): StandingsReport | null;
  noteTable(gameId: string, report: TableReport): void;
  transferPlayer(playerId: string, successor: Player | null): void;
}

export interface DailyCalls {
  noteReport(gameId: string, report: RideReport): void;
  transferPlayer(playerId: string, successor: Player | null): void;
}

export interface RatingsCalls {
  noteResult(gameId: string, result: RatedResult): Promise<void>;
  notePlayer(id: string, player: Player | null): Promise<void>;
  changesIn(gameId: string): GameRatings;
}

export interface PlayerCalls {
  noteGame(id: string, version: number, notice: GameNotice): void;
  noteUnreadMessage(gameId: string): void;
  noteClub(id: string, version: number, notice: ClubNotice): void;
  noteEndedDay(ended: EndedDay): void;
  noteRide(notice: RideNotice): void;
  noteDeclinedSeat(gameId: string, seat: number, name: string): void;
  noteBotOffer(gameId: string, seat: number): void;
  ownerOf(email: string): Player | null;
  claimantAccess(email: string): Access | null;
  checkPairingCode(code: string): Outcome<null>;
  signIn(email: string, device: string | null): Session | null;
  confirm(address: Destination, isProved: boolean, device: string | null): Session | null;
}

export interface AddressCalls {
  failure(): DeliveryFailure | null;
  release(playerId: string, tell: Destination | null): void;
  voidLinks(madeBy: number): void;
}

export interface DirectoryCalls {
  noteGame(version: number, entry: GameSummary): Promise<void>;
  noteProgram(notice: ProgramNotice): Promise<void>;
}

export interface LimiterCalls {
  charge(key: string, rate: Rate, amount: number): Promise<number>;
}

/** The bindings as an object sees them. */
export interface ObjectEnv extends MailEnv {
  GAME: Namespace<Remote<GameCalls>>;
  PLAYER: Namespace<Remote<PlayerCalls>>;
  CLUB: Namespace<Remote<ClubCalls>>;
  DAILY: Namespace<Remote<DailyCalls>>;
  RATINGS: Namespace<Remote<RatingsCalls>>;
  ADDRESS: Namespace<Remote<AddressCalls>>;
  DIRECTORY: Namespace<Remote<DirectoryCalls>>;
  LIMITER: Namespace<Remote<LimiterCalls>>;
}
