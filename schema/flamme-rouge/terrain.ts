// What each terrain and each kind of weather does. The rules, the bots and the drawings all read these two tables.

export type Terrain = "S" | "." | "A" | "D" | "C" | "Z" | "F";

export interface TerrainRule {
  name: string;
  /** Its sign in the text picture. */
  mark: string;
  /** The least that a card counts for, for a rider who starts his move here. */
  minimum: number;
  /** Whether a move that touches it is capped. */
  isClimb: boolean;
  /** Whether a rider here gives and gets slipstream. */
  slipstream: boolean;
}

const PLAIN = { minimum: 0, isClimb: false, slipstream: true };

/** By the character that stands for each in a course's `squares`. */
export const TERRAINS: Readonly<Record<Terrain, TerrainRule>> = {
  S: { ...PLAIN, name: "start", mark: "=" },
  ".": { ...PLAIN, name: "flat", mark: "." },
  A: { ...PLAIN, name: "ascent", mark: "^", isClimb: true, slipstream: false },
  D: { ...PLAIN, name: "descent", mark: ">", minimum: 5 },
  C: { ...PLAIN, name: "cobbles", mark: "%", slipstream: false },
  Z: { ...PLAIN, name: "supply zone", mark: "+", minimum: 4 },
  F: { ...PLAIN, name: "past the finish line", mark: "#", slipstream: false },
};

export const isTerrain = (character: string): character is Terrain => Object.hasOwn(TERRAINS, character);

export const WEATHER_KINDS = ["tailwind", "headwind", "crosswind", "wet"] as const;
export type WeatherKind = (typeof WEATHER_KINDS)[number];

export interface WeatherRule {
  name: string;
  /** What it does, as a clause. */
  effect: string;
  /** Its sign in the text picture. */
  mark: string;
  /** How many more cards a rider draws if he starts the round here. */
  extraCards: number;
  slipstream: boolean;
  /** Whether a rider who is blocked and ends his move here crashes. */
  isSlippery: boolean;
}

const FAIR = { extraCards: 0, slipstream: true, isSlippery: false };

export const WEATHERS: Readonly<Record<WeatherKind, WeatherRule>> = {
  tailwind: {
    ...FAIR,
    name: "Tailwind",
    effect: "a rider who starts a round here draws five cards",
    mark: ")",
    extraCards: 1,
  },
  headwind: {
    ...FAIR,
    name: "Headwind",
    effect: "a rider who starts a round here draws three cards",
    mark: "(",
    extraCards: -1,
  },
  crosswind: {
    ...FAIR,
    name: "Crosswind",
    effect: "nobody here gives or gets slipstream",
    mark: "/",
    slipstream: false,
  },
  wet: {
    ...FAIR,
    name: "Wet road",
    effect: "a rider who is blocked and stops here crashes",
    mark: "~",
    isSlippery: true,
  },
};

/** The width of a square of the base game, and of any square whose width is not given. */
export const USUAL_LANES = 2;
export const MOST_LANES = 3;
