import type { RulesetPage } from "../ruleset-page.ts";

export const REASONS: RulesetPage["reasons"] = {
  ascent: [
    "A move that touches a climb is at most 5 squares. A high card can still run up to its foot.",
    "2-movement",
  ],
  "il-pirata": [
    "A move that touches a climb is at most 6 squares for Il Pirata, and 5 for anyone else.",
    "traits",
  ],
  descent: ["For a rider who starts on a descent, any card counts as at least 5.", "2-movement"],
  blocked: [
    "A square holds two riders. If it is full, he stops on the nearest one behind that has room.",
    "2-movement",
  ],
  "road-end": ["Nobody rides beyond the last square.", "2-movement"],
  slipstream: [
    "From the back, a pack with exactly one empty square ahead moves up into it, except on a climb.",
    "3-slipstream",
  ],
  exhaustion: [
    "A rider who ends the round with an empty square ahead adds a card worth only 2 to his deck.",
    "4-exhaustion",
  ],
  finish: [
    "Of those who cross the line in one round, the furthest past it is first, and then the one in the right-hand lane.",
    "the-finish",
  ],
  times: [
    "A finisher takes off 10 seconds for each square past the line, up to 5, and the first two take off 10 more.",
    "time",
  ],
  attack: ["An Attack moves the Peloton's front rider 2, and its rear rider 9.", "dummy-teams"],
  traits: ["Each team has given one rider a trait that bends one rule.", "traits"],
};
