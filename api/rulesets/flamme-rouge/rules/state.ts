import type { Course, Place } from "../../../../schema/flamme-rouge/course.ts";
import type { Setup } from "../../../../schema/flamme-rouge/options.ts";
import type { Boost, Card, Role, Trait } from "../../../../schema/flamme-rouge/rider.ts";
import type {
  Finish,
  Phase,
  RankedRider,
  Revealed,
  Ride,
  Shown,
} from "../../../../schema/flamme-rouge/state.ts";
import { must } from "../../../platform/outcome.ts";
import { beginStages, type Stages } from "../../common/stage-race.ts";
import { sorted } from "./cards.ts";
import { ROLES, TEAMS } from "./teams.ts";
import { TRACKER_START } from "./tracker.ts";

/** These parts of a rider are set up anew for each stage. */
interface InStage {
  /** The rider's place; null before he is placed, and once he has left the road. */
  place: Place | null;
  /** Whether the rider has crashed, and gets up with his next card. */
  down: boolean;
  /** The rider's revealed bids, which lie on the table until the break-away is decided. */
  bids: Card[];
  /** The draw pile has no order: each card is drawn blind when it is needed. */
  drawPile: Card[];
  recycled: Card[];
  hand: Card[];
  committed: Card | null;
  /** The cards put out of the game, which rivals learn at the reveal. */
  discarded: Card[];
  played: Card[];
  exhaustionCarried: number;
  exhaustionTaken: number;
  lastRide: Ride | null;
  finish: Finish | null;
  /** Whether the rider's trait is spent. `secretly` means used in this round's choice of cards, which rivals learn at the reveal. */
  spent: "no" | "secretly" | "yes";
}

export interface Rider extends InStage {
  id: string;
  seat: number;
  role: Role;
  trait: Trait | null;
  /** When The Cannibal or The Badger adds 1. This setting is secret. */
  boost: Boost;
  /** Whether this rider draws first without the player being asked. This setting is secret. */
  drawsFirst: boolean;
  /** The rider's time on the tracker; null once he is out of the classification. */
  seconds: number | null;
}

export interface State extends Stages<Course>, Omit<Setup, "stages"> {
  phase: Phase;
  round: number;
  course: Course;
  order: number[];
  riders: Rider[];
  /** The traits offered to each seat, which only that seat may see. */
  offers: Trait[][];
  /** The traits picked, which are secret until every team has picked. */
  picks: { seat: number; rider: string; trait: Trait }[];
  /** This round's cards, from the reveal until the riders move. */
  revealed: Revealed[];
  /** The riders who have passed up adding 1 to this round's card. The list is secret. */
  passed: string[];
  /** The cards shown in this round, each known to two seats. */
  shown: Shown[];
  /** The riders in their order at the end of the latest stage; empty until a stage is over. */
  ranking: RankedRider[];
}

export const AT_STAGE_START: InStage = {
  place: null,
  down: false,
  bids: [],
  drawPile: [],
  recycled: [],
  hand: [],
  committed: null,
  discarded: [],
  played: [],
  exhaustionCarried: 0,
  exhaustionTaken: 0,
  lastRide: null,
  finish: null,
  spent: "no",
};

export function initial(setup: Setup, seats: number): State {
  const riders = TEAMS.slice(0, seats).flatMap(({ team }, seat) =>
    ROLES.map((role): Rider => {
      const id = `${team.toLowerCase()}-${role}`;
      return {
        id,
        seat,
        role,
        trait: null,
        boost: "line",
        drawsFirst: false,
        seconds: TRACKER_START,
        ...AT_STAGE_START,
      };
    }),
  );
  return {
    ...setup,
    ...beginStages(setup.stages, seats),
    phase: "waiting",
    round: 0,
    course: must(setup.stages[0], "a course"),
    order: [],
    riders,
    offers: [],
    picks: [],
    revealed: [],
    passed: [],
    shown: [],
    ranking: [],
  };
}

export const isOnRoad = (rider: Rider): boolean => rider.place !== null;

/** Every card that a rider has not revealed. Anyone can work this out, and moving cards between piles leaves it alone. */
export function cardsLeft({ drawPile, recycled, hand, committed, discarded }: Rider): Card[] {
  return sorted([...drawPile, ...recycled, ...hand, ...discarded, ...(committed ? [committed] : [])]);
}
