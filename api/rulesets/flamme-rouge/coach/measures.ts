/** What is noted of one rollout. "He" is the rider whom the choice is for. A yes is 1, so its mean is a share. */
export const noMeasures = () => ({
  // Before the first round.
  /** The square that he starts the round from. */
  from: 0,
  inBreakAway: 0,
  /** The points of the cards that he gave up for a place in the break-away. */
  paid: 0,

  // The round that is being chosen.
  /** The value of his card. */
  spent: 0,
  square: 0,
  /** The squares by which he ends behind the foremost rival. It is negative if he is ahead. */
  behind: 0,
  /** Whether he ends beyond his card's reach, by slipstream. */
  towed: 0,
  /** Whether he ends short of his card's reach. */
  blocked: 0,
  crashed: 0,
  crossed: 0,
  /** Whether he takes an exhaustion card. */
  exposed: 0,
  sheltered: 0,
  /** Whether his team-mate takes an exhaustion card. */
  mateExposed: 0,
  /** The number of rivals who take an exhaustion card. */
  rivalsExposed: 0,
  // Whether each seat has a rider on the square ahead of him.
  behind0: 0,
  behind1: 0,
  behind2: 0,
  behind3: 0,
  behind4: 0,
  behind5: 0,

  // How many he holds of his highest card: after this round, at the top of the next climb, and as his last round begins.
  highKept: 0,
  highAtSummit: 0,
  highAtSprint: 0,

  // The rest of the stage.
  rounds: 0,
  /** The number of exhaustion cards that he takes. */
  exhaustion: 0,
  traitUsed: 0,
  /** His place in the stage. */
  place: 0,
  /** Whether he finishes ahead of his team-mate. */
  leadsTeam: 0,
  /** The squares by which the team's best rider ends ahead of the best rival. */
  margin: 0,
  /** By how much a trait raises that margin, on the same cards. */
  traitGain: 0,
});

export type Measures = ReturnType<typeof noMeasures>;
export type Measure = keyof Measures;

/** The measure of shelter behind each seat's riders. */
export const BEHIND_SEAT: readonly Measure[] = [
  "behind0",
  "behind1",
  "behind2",
  "behind3",
  "behind4",
  "behind5",
];
