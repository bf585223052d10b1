import { steady } from "../../api/rulesets/tour/bots/steady.ts";
import { COURSES } from "../../api/rulesets/tour/rules/course.ts";
import { SECOND_PICK } from "../../api/rulesets/tour/rules/draft.ts";
import { percent } from "../support/contest.ts";
import { tourGame } from "../support/games.ts";

const RACES = 1200;
const STAGES = { "orleans-poitiers": SECOND_PICK.flat, "angouleme-gueret": SECOND_PICK.mountain };

function mean(values) {
  const average = values.reduce((a, b) => a + b) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - average) ** 2, 0) / (values.length - 1);
  return `${average.toFixed(1)} ± ${(1.96 * Math.sqrt(variance / values.length)).toFixed(1)}`;
}

const LOT_RACES = 600;
const winsByLot = Array(4).fill(0);
for (let race = 0; race < LOT_RACES; race++) {
  const stages = [{ id: COURSES[race % COURSES.length].id }];
  const game = tourGame({ seed: race, seats: 4, kind: "bot", options: { stages } });
  game.autoplay({ steady });
  winsByLot[game.state.order.indexOf(game.snapshot.result.winner)]++;
}
console.log(
  `Wins of four steady bots in ${LOT_RACES} quick Classics, by place in the lot (target 20–30%): ${winsByLot.map((won) => percent(won / LOT_RACES, LOT_RACES)).join(", ")}`,
);

// Without plans the quick draft gives each team the best riders left, so these show each star as a draft would have him.
const wins = Array(6).fill(0);
let seed = 0;
for (const [id, stars] of Object.entries(STAGES)) {
  const points = stars.map(() => []);
  for (let race = 0; race < RACES; race++) {
    const game = tourGame({
      seed: seed++,
      seats: 6,
      kind: "bot",
      options: { stages: [{ id }], plans: false },
    });
    game.autoplay({ steady });
    wins[game.snapshot.result.winner]++;
    for (const [index, star] of stars.entries()) {
      const { sprint, summit, finish } = game.state.riders.find((rider) => rider.id === star).points;
      points[index].push(sprint + summit + finish);
    }
  }
  console.log(`${id}: each star's points a race in ${RACES} six-bot races, in the order of the second pick`);
  for (const [index, star] of stars.entries()) console.log(`  ${star.padEnd(12)}${mean(points[index])}`);
}

const chiSquared = wins.reduce((sum, won) => sum + (won - seed / 6) ** 2 / (seed / 6), 0);
console.log(`Wins by seat, and so by colour: ${wins.map((won) => percent(won / seed, seed)).join(", ")}`);
console.log(
  `Chi-squared against even shares: ${chiSquared.toFixed(1)}. Above 11.1 would be an edge, at 95% confidence.`,
);
