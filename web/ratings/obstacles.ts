/** What a form has been told so far of a race, or of each table of a season. */
export interface RaceTerms {
  hasClock: boolean;
  /** The seats that are not for built-in bots. */
  players: number;
  hasHandicap: boolean;
}

/** Why such a race cannot be rated, and what to change. The server checks the same. */
export const obstaclesToRating = ({ hasClock, players, hasHandicap }: RaceTerms): string[] => [
  ...(hasClock ? [] : ["A rated race needs a clock, so choose a time limit."]),
  ...(players > 1 ? [] : ["A rated race needs at least two players, and built-in bots do not count."]),
  ...(hasHandicap ? ["A rated race has no handicaps, so take them off in the options."] : []),
];
