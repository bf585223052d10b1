import { predictWin, rate, rating } from "openskill";
import { must } from "../../platform/outcome.ts";

// The sums, by openskill's Plackett-Luce model.

export interface Skill {
  mu: number;
  sigma: number;
}

export const NEW_SKILL: Readonly<Skill> = rating();

const START_POINTS = 1_500;
const POINTS_PER_MU = 25;
/** Reached after about ten races. */
const SURE_SIGMA = 5.6;

/** openskill's own damping would make a rating settle more slowly the larger the table is. */
const OPTIONS = { gamma: (): number => 1 };

export const pointsOf = ({ mu }: Skill): number =>
  Math.round(START_POINTS + POINTS_PER_MU * (mu - NEW_SKILL.mu));

export const isProvisional = ({ sigma }: Skill): boolean => sigma > SURE_SIGMA;

export interface Placed {
  skill: Skill;
  place: number;
  left: boolean;
}

/** One player's skill after a race. One who left is rated as if she alone were last, so that it is always a loss. */
export function skillAfter(table: readonly Placed[], own: Placed): Skill {
  const teams = table.map(({ skill: { mu, sigma } }) => [{ mu, sigma }]);
  const rank = table.map((one) => one.place + Number(one === own && own.left));
  const { mu, sigma } = must(rate(teams, { ...OPTIONS, rank })[table.indexOf(own)]?.[0], "a rating");
  return { mu, sigma };
}

export function expectedPlace(table: readonly Placed[], own: Placed): number {
  const losses = table
    .filter((one) => one !== own)
    .map(({ skill }) => predictWin([[skill], [own.skill]])[0] ?? 0);
  return Math.round(10 * losses.reduce((sum, chance) => sum + chance, 1)) / 10;
}
