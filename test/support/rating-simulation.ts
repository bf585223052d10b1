import { QuickChance, seedFrom } from "../../api/engine/bots/quick-chance.ts";
import { drawFrom, seededChance } from "../../api/engine/chance.ts";
import { isProvisional, NEW_SKILL, pointsOf, skillAfter } from "../../api/objects/ratings/skill.ts";

// Players of known strength race each other, and are rated by the server's own sums.

/** How often `steady` beats three `novice`, and `champion` three `steady`, in docs/bots.md. Flamme Rouge has the narrower spread. */
export const MEASURED_WINS = [0.725, 0.53];

/** The quick generator draws from at most 16 bits. */
const STEPS = 2 ** 16;

export const chanceOf = (seed) =>
  new QuickChance().reseed(seedFrom(seededChance(String(seed).padStart(64, "0"), "ratings")));

const fraction = (chance) => (chance.below(STEPS) + 0.5) / STEPS;

/** A player's form in one race is her strength plus this luck, which has a Gumbel distribution. */
const luck = (chance) => -Math.log(-Math.log(fraction(chance)));

/** With such luck, a lead of `gap` over each of three rivals wins e^gap times in e^gap + 3. */
export const gapThatWins = (share) => Math.log((3 * share) / (1 - share));

export const NOVICE_TO_CHAMPION = MEASURED_WINS.reduce((sum, share) => sum + gapThatWins(share), 0);

export function placesOf(strengths, chance) {
  const forms = strengths.map((strength) => strength + luck(chance));
  return forms.map((own) => 1 + forms.filter((other) => other > own).length);
}

/** Each gives a player's strength, on any scale. */
export const SHAPES = {
  even: fraction,
  bell: (chance) => Math.sqrt(-2 * Math.log(fraction(chance))) * Math.cos(2 * Math.PI * fraction(chance)),
};

/** The weakest is as good as `novice`, and the strongest as `champion`. */
function strengthsOf(count, shape, chance) {
  const drawn = Array.from({ length: count }, () => SHAPES[shape](chance));
  const [least, most] = [Math.min(...drawn), Math.max(...drawn)];
  return drawn.map((value) => (NOVICE_TO_CHAMPION * (value - least)) / (most - least));
}

/** Equal values share the mean of their ranks. */
const ranksOf = (values) =>
  values.map((own) => values.reduce((sum, other) => sum + (1 + Math.sign(own - other)) / 2, 0));

/** Spearman's. */
export function rankCorrelation(some, others) {
  const [a, b] = [some, others].map((values) => ranksOf(values).map((rank) => rank - values.length / 2));
  const dot = (x, y) => x.reduce((sum, value, index) => sum + value * y[index], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** In each round everyone is drawn at a table by lot. `sureAfter` has the races that each player took to stop being provisional. */
export function simulate({ seed, shape = "even", players = 200, races = 50, tableSize = 4 }) {
  const chance = chanceOf(seed);
  const field = strengthsOf(players, shape, chance).map((strength) => ({ strength, skill: NEW_SKILL }));
  for (let round = 1; round <= races; round++) {
    const drawn = drawFrom(field, players, chance);
    while (drawn.length > 0) {
      const seated = drawn.splice(0, tableSize);
      const strengths = seated.map(({ strength }) => strength);
      const table = placesOf(strengths, chance).map((place, seat) => ({
        skill: seated[seat].skill,
        place,
        left: false,
      }));
      for (const [seat, player] of seated.entries()) {
        player.skill = skillAfter(table, table[seat]);
        if (!isProvisional(player.skill)) player.sureAfter ??= round;
      }
    }
  }
  const ratings = field.map(({ skill }) => pointsOf(skill));
  const strengths = field.map(({ strength }) => strength);
  return {
    correlation: rankCorrelation(strengths, ratings),
    ratings,
    sureAfter: field.map(({ sureAfter }) => sureAfter ?? Infinity).sort((a, b) => a - b),
  };
}
