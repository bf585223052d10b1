import type { Heart, Rider } from "../../../../../schema/tour/rider.ts";
import { finishRow } from "../course.ts";
import { afterRound } from "../hearts.ts";
import { hasCracked } from "../race.ts";
import { weatherAt } from "../weather.ts";
import type { PublicRace } from "./goals.ts";

const ROWS_A_ROUND = 3.6;
/** The rounds in the wind after which each heart costs 1 resilience. */
const ROUNDS_IN_WIND: Readonly<Record<Heart, number>> = { green: 3, yellow: 2, red: 1 };
/** A rider who takes shelter as it comes lasts this many times as long as one who is always in the wind. */
const SHELTERED_LASTS = 2.5;
/** What cracking costs in rows, besides a step a round: his last sprint, and in a tour some resilience tomorrow. */
const LOST_EFFORTS = 2;
const WEAKER_TOMORROW = 2;

/** The rounds ahead in which a tailwind will spare his heart. */
function roundsInTailwind({ weather }: PublicRace, { furthestRow }: Rider): number {
  const tailwind = weather.find(({ kind }) => kind === "tailwind");
  return tailwind ? Math.max(0, tailwind.to - Math.max(tailwind.from, furthestRow)) / ROWS_A_ROUND : 0;
}

/** The rows that a rider can expect to lose by cracking before the finish, if he ends this round on `row`. */
export function costOfTiring(race: PublicRace, rider: Rider, row: number, sheltered: boolean): number {
  if (hasCracked(rider)) return 0;
  const { heart, resilience } = afterRound(
    rider.heart,
    rider.ratings.resilience,
    sheltered,
    weatherAt(race, row),
  );
  const roundsLeft = Math.max(1, (finishRow(race.course) - rider.furthestRow) / ROWS_A_ROUND);
  if (resilience === 0) {
    const ridesTomorrow = !race.format.season && race.stage < race.stages.length;
    return roundsLeft + LOST_EFFORTS + (ridesTomorrow ? WEAKER_TOMORROW : 0);
  }
  const lasts = SHELTERED_LASTS * (ROUNDS_IN_WIND.green * (resilience - 1) + ROUNDS_IN_WIND[heart]);
  const roundsCracked = Math.max(0, roundsLeft - roundsInTailwind(race, rider) - lasts);
  // The further off the crack is, the more likely he is to find shelter first.
  return roundsCracked * (roundsCracked / roundsLeft);
}
