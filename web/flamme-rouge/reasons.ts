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
    "A square holds one rider in each of its lanes. If it is full, he stops on the nearest one behind that has room.",
    "2-movement",
  ],
  "road-end": ["Nobody rides beyond the last square.", "2-movement"],
  slipstream: [
    "From the back, a pack with exactly one empty square ahead moves up into it. There is none on a climb, on cobbles, in a crosswind or where a rider is down.",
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
  narrowing: [
    "A slipstream moves riders up from the right-hand lane. One who finds no lane free ahead stays on his square.",
    "lanes",
  ],
  cobbles: ["A rider on cobbles neither gives nor gets slipstream, and a pack splits there.", "cobbles"],
  supply: ["For a rider who starts in a supply zone, any card counts as at least 4.", "supply-zones"],
  "break-away": [
    "One rider a team bids two cards in secret, and the highest total starts ahead; on a wide stage, the highest two do. A winner loses both cards and takes two exhaustion.",
    "the-break-away",
  ],
  tailwind: [
    "A rider who starts a round in a tailwind draws five cards, and not four. He rides no further for it.",
    "weather",
  ],
  headwind: [
    "A rider who starts a round in a headwind draws three cards, and not four. He rides no less far for it.",
    "weather",
  ],
  crosswind: [
    "A rider in a crosswind neither gives nor gets slipstream, and a pack splits there.",
    "weather",
  ],
  wet: [
    "A wet road is safe for a rider who gets as far as his card takes him. One whom others stop short there crashes.",
    "crashes",
  ],
  crash: [
    "A rider crashes if other riders cost him at least one square, and he ends his move on a wet road.",
    "crashes",
  ],
  "getting-up": ["A fallen rider gets up with his next card, which counts 2 less.", "crashes"],
  "fallen-rider": ["Nobody on a fallen rider's square gives or gets slipstream.", "crashes"],
  "road-shut": [
    "Nobody can pass a square that has a fallen rider in every lane. Those behind stop short of it, and count as blocked.",
    "crashes",
  ],
};
