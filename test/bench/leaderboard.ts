import { seededChance } from "../../api/engine/chance.ts";
import { profileFor } from "../../api/objects/player/profile-view.ts";
import { keepPart } from "../../api/objects/player/record.ts";
import { leaderboardPage, listingOf } from "../../api/objects/ratings/leaderboard.ts";
import { account } from "../../schema/tables/player.ts";
import { players } from "../../schema/tables/ratings.ts";
import { seedOf } from "../support/games.ts";
import { costsAt, newDatabase } from "../support/scaling.ts";

// What a page of the leaderboard costs with ten times the players, and a profile with ten times the races.

const MOST_RATIO = 1.5;
const PAGE = { limit: 100 };

/** A third of the players are provisional, and a tenth are programs. */
function leaderboardOf(size) {
  const [db, chance] = [newDatabase("ratings"), seededChance(seedOf(size), "ratings")];
  for (let index = 0; index < size; index++) {
    const [id, pool] = [`player-${index}`, index % 10 === 0 ? "programs" : "people"];
    const skill = { mu: 10 + chance.below(30_000) / 1_000, sigma: index % 3 === 0 ? 8 : 3 };
    db.insert(players)
      .values({ id, name: `Rider ${index}`, pool, races: 20, ...skill, ...listingOf(id, skill, 0) })
      .run();
  }
  const halfway = leaderboardPage(db, "people", { limit: 0.3 * size }).next;
  return {
    "The top 100 people": () => leaderboardPage(db, "people", PAGE),
    "100 people from halfway down": () => leaderboardPage(db, "people", { ...PAGE, after: halfway }),
    "The top 100 programs": () => leaderboardPage(db, "programs", PAGE),
  };
}

/** Half of her races are public. The viewer rode in all of them, beside a new rival each time. */
function profileOf(size) {
  const db = newDatabase("player");
  db.insert(account).values({ id: "ana", name: "Ana", createdAt: 0 }).run();
  for (let index = 0; index < size; index++) {
    const [id, at] = [`game-${index}`, new Date(index).toISOString()];
    keepPart(db, id, {
      race: { id, ruleset: "tour", title: id, status: "finished", at, teams: 4, place: 1, left: false },
      isPublic: index % 2 === 0,
      isRated: false,
      turns: { total: 15, inTime: 14 },
      rivals: ["bo", `rival-${index}`].map((rival) => ({ id: rival, outcome: "ahead" })),
    });
  }
  return { "A profile, with 100 races": () => profileFor(db, { id: "bo", clubIds: [] }, [], PAGE) };
}

for (const table of [costsAt([10_000, 100_000], leaderboardOf), costsAt([500, 5_000], profileOf)]) {
  console.table(table);
  if (Object.values(table).some(({ ratio }) => ratio > MOST_RATIO)) process.exitCode = 1;
}
