import type { PublicRace } from "./api/profile.ts";

/** Turns that a player was given on a clock, and how many of them she played before the deadline. */
export interface TimedTurns {
  total: number;
  inTime: number;
}

/** One player's part in one race, which is all that her profile needs of it. */
export interface RacePart {
  race: PublicRace;
  isPublic: boolean;
  /** Whether she began it as a rated race. A substitute is not rated. */
  isRated: boolean;
  /** None until the race is over, so that a move changes no part. */
  turns: TimedTurns;
  /** Everyone else who has had a seat, and how this player finished against her; null unless both have a result. */
  rivals: { id: string; outcome: "ahead" | "behind" | "level" | null }[];
}
