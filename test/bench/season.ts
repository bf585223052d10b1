import { champion } from "../../api/rulesets/tour/bots/champion.ts";
import { steady } from "../../api/rulesets/tour/bots/steady.ts";
import { COURSES } from "../../api/rulesets/tour/rules/course.ts";
import { worthOf } from "../../api/rulesets/tour/rules/draft.ts";
import { percent } from "../support/contest.ts";
import { tourGame } from "../support/games.ts";
import { gains, meanOf } from "../support/paired.ts";

// One team rests or drafts in another way, against three `steady`, through a season of the six built-in stages.

// Tune with a SAMPLE other than 1, which races other seeds than those that the published figures use.
const SAMPLE = Number(process.env.SAMPLE ?? 1);
const FIRST_SEED = SAMPLE === 1 ? 0 : 24_000;
const SEASONS = Math.round(192 * SAMPLE);
const CHAMPION_SEASONS = Math.round(24 * SAMPLE);
const SEATS = 4;

/** The choices of whom to rest, from the weakest rider to the best by his printed ratings on all the courses. */
function weakestFirst({ state, question }) {
  const worth = ({ data }) => worthOf(state.riders.find(({ id }) => id === data.rider).printed, COURSES);
  return question.choices.toSorted((a, b) => worth(a) - worth(b));
}

const STAGE_RACE_DRAFT = { pick: ({ question }) => question.choices[0] };

/**
 * A way gives its choice for one kind of decision and leaves the others to `steady`, or is another level. It may give
 * the `rivals` a way too.
 */
const WAYS = {
  "as steady does": {},
  "rests at random": { rest: ({ question: { choices } }, chance) => choices[chance.below(choices.length)] },
  "always rests the weakest": { rest: (situation) => weakestFirst(situation)[0] },
  "always rests the best": { rest: (situation) => weakestFirst(situation).at(-1) },
  "drafts as for a stage race": STAGE_RACE_DRAFT,
  "against rivals who draft as for a stage race": { rivals: STAGE_RACE_DRAFT },
  "as champion does": { level: "champion" },
};

/** The seed also picks the first stage and the team's seat. */
function rideSeason(seed, way) {
  const own = Math.floor(seed / COURSES.length) % SEATS;
  const stages = COURSES.map((_, race) => ({ id: COURSES[(seed + race) % COURSES.length].id }));
  const game = tourGame({
    seed,
    levels: Array(SEATS)
      .fill("steady")
      .with(own, way.level ?? "steady"),
    options: { stages, season: true, setup: "draft" },
  });
  const choose = (situation, chance) =>
    (situation.seat === own ? way : way.rivals)?.[situation.question.kind]?.(situation, chance).id ??
    steady.choose(situation, chance);
  game.autoplay({ steady: { ...steady, choose }, champion });
  return { points: game.state.points[own], won: game.snapshot.result.winner === own };
}

let usualPoints = null;
for (const [name, way] of Object.entries(WAYS)) {
  const length = way.level ? CHAMPION_SEASONS : SEASONS;
  const seasons = Array.from({ length }, (_, season) => rideSeason(FIRST_SEED + season, way));
  const points = seasons.map((season) => season.points);
  usualPoints ??= points;
  const rate = seasons.filter(({ won }) => won).length / length;
  console.log(
    `${name}: wins ${percent(rate, length)} of ${length}, with ${meanOf(points)} points, a gain of ${meanOf(gains(usualPoints, points))}`,
  );
}
