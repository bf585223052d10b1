import { createHash } from "node:crypto";
import { drawFrom, seededChance } from "../../api/engine/chance.ts";
import type { BotLevel } from "../../schema/api/seat.ts";
import type { NewGame } from "../../schema/rulesets.ts";
import type { ProgramSettings } from "../program/program.ts";

export interface Entrant {
  /** As it was typed: a level, or a command line. */
  name: string;
  /** The name, numbered if it is entered more than once. */
  label: string;
  /** Null for a command. */
  level: BotLevel | null;
}

/** All that decides a run's races. Each race follows from this and its number, whichever process rides it. */
export interface Contest {
  /** The new game that every race is, but for its seats. */
  game: NewGame;
  entrants: Entrant[];
  races: number;
  seed: string;
  /** The folder for exports, if they are wanted. */
  save: string | null;
  programs: ProgramSettings;
}

export interface Draw {
  id: string;
  /** The races of one deal share a seed. Deals and races are counted from 1. */
  deal: number;
  seed: string;
  /** The entrant in each seat, as an index of `entrants`. */
  seating: number[];
}

const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

/** A deal is ridden once for each entrant, with all moving on a seat. Each deal has its own order, so nobody keeps a neighbour. */
export function drawOf({ entrants, seed: runSeed }: Pick<Contest, "entrants" | "seed">, race: number): Draw {
  const count = entrants.length;
  const deal = Math.ceil(race / count);
  const seed = sha256(`deal/${deal}/${runSeed}`);
  const order = drawFrom([...entrants.keys()], count, seededChance(seed, "seating"));
  const rotation = (race - 1) % count;
  return {
    id: sha256(`race/${race}/${runSeed}`).slice(0, 20),
    deal,
    seed,
    seating: [...order.slice(rotation), ...order.slice(0, rotation)],
  };
}

export const seatsFor = (entrants: readonly Entrant[]): NewGame["seats"] =>
  entrants.map(({ level }) => (level ? { kind: "bot", level } : { kind: "invite" }));
