import { seededChance } from "../../api/engine/chance.ts";
import { tourRuleset } from "../../api/rulesets/tour/index.ts";
import { COURSES } from "../../api/rulesets/tour/rules/course.ts";
import { percent, wins } from "../support/contest.ts";
import { tourGame } from "../support/games.ts";

// Tune with a small SAMPLE, which races other seeds than those that the published figures use.
const SAMPLE = Number(process.env.SAMPLE ?? 1);
const SEEDS = Array.from(
  { length: Math.round(600 * SAMPLE) },
  (_, race) => race + (SAMPLE === 1 ? 0 : 24_000),
);
const { bots } = tourRuleset;

const courseOf = (seed) => COURSES[seed % COURSES.length];

/** A climber on a stage with summits, and anyone on a stage with nothing else, hunts summits. The rest hunt sprints. */
function suited({ printed: { sprint, mountain, power } }, { rows }) {
  const climbs = !rows.includes("S") || mountain > Math.max(sprint, power);
  return rows.includes("M") && climbs ? "summits" : "sprints";
}
const unsuited = (rider, course) => (suited(rider, course) === "sprints" ? "summits" : "sprints");

/** Plays a Classic in which each person gives her plans at the start, and then always rides on. A null level is a person. */
function race(seed, levels, planFor = () => "any") {
  const game = tourGame({ seed, levels, options: { stages: [{ id: courseOf(seed).id }] } });
  for (const rider of game.state.riders.filter(({ seat }) => levels[seat] === null))
    game.act(rider.seat, `${rider.number}-plan-${planFor(rider, courseOf(seed))}`);
  const chance = seededChance(game.seed, "test bots");
  let waits = 0;
  for (game.playBots(bots, chance); game.waiting.length > 0; game.playBots(bots, chance)) {
    waits++;
    for (const seat of game.waiting) game.choose(seat, "ride");
  }
  return { waits, winner: game.snapshot.result.winner };
}

/** She takes each seat in turn, against three steady bots. */
function againstSteady(planFor) {
  return SEEDS.map((seed) => {
    const own = Math.floor(seed / COURSES.length) % 4;
    const { waits, winner } = race(seed, Array(4).fill("steady").with(own, null), planFor);
    return { waits, won: Number(winner === own) };
  });
}

const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const share = (flags) => percent(mean(flags), flags.length);
const row = (name, figure, target) => console.log(`${name.padEnd(58)}${figure} (target: ${target})`);

/** A quantile, with the ranks that bound it at 95% confidence. */
function quantile(counts, part) {
  const sorted = counts.toSorted((a, b) => a - b);
  const at = (rank) => sorted[Math.min(sorted.length, Math.max(1, Math.ceil(rank))) - 1];
  const [rank, spread] = [part * sorted.length, 1.96 * Math.sqrt(sorted.length * part * (1 - part))];
  return `${at(rank)} (${at(rank - spread)} to ${at(rank + spread)}), most ${sorted.at(-1)}`;
}

/** The same seeds are raced with both plans, so the difference is taken race by race. */
function compared(races, usual) {
  const gains = races.map(({ won }, index) => won - usual[index].won);
  const gain = mean(gains);
  const error = 1.96 * Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / (gains.length - 1));
  const byStage = COURSES.map((course) =>
    mean(gains.filter((_, index) => courseOf(SEEDS[index]) === course)),
  );
  const signed = (value) => `${value < 0 ? "" : "+"}${(100 * value).toFixed(1)}`;
  return `${share(races.map(({ won }) => won))}, ${signed(gain)} ± ${(100 * error).toFixed(1)} on the default; by stage ${byStage.map(signed).join(" ")}`;
}

console.log(
  `tour.: ${SEEDS.length} seeded Classics a row, four teams of three, with 95% confidence intervals.`,
);
console.log(`Stages: ${COURSES.map(({ id }) => id).join(", ")}.`);
const usual = againstSteady();
row("Wins on default plans, riding on, against three steady", share(usual.map(({ won }) => won)), "20%");
row(
  "Times that she is asked: median",
  quantile(
    usual.map(({ waits }) => waits),
    0.5,
  ),
  "at most 6",
);
const tables = SEEDS.map((seed) => race(seed, Array(4).fill(null)).waits);
row("Times that a table of four such waits: 95% of races", quantile(tables, 0.95), "at most 10");
row("Wins on plans that suit riders and course", compared(againstSteady(suited), usual), "clearly more");
row("Wins on the opposite plans", compared(againstSteady(unsuited), usual), "clearly less");
// This row takes longer than all the others together. CHAMPION=0 leaves it out.
if (process.env.CHAMPION !== "0") {
  const won = SEEDS.map((seed) => Number(wins("tour", "champion", Array(3).fill("steady"), seed)));
  row("Wins of champion against three steady", share(won), "45%");
}
