import { ok } from "node:assert";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { seededChance } from "../../api/engine/chance.ts";
import { checkMoves, checkNoExtraGames, checkNotices, checkSnapshots } from "./fault-checks.ts";
import { Notices, newPlayer } from "./fault-players.ts";
import { checkRatings, ratedRacesOf, storedRatings } from "./fault-ratings.ts";
import { checkRecord, newClub, recordOf, rideSeasons } from "./fault-seasons.ts";
import { spawnServer } from "./npm-start.ts";
import { openReceiver } from "./receiver.ts";
import { openSmtp } from "./smtp.ts";

// Plays many rated games and a club's rated seasons at once while the server is killed, and the mail server and a webhook receiver misbehave.

const WEATHER = ["fine", "down", "fine", "slow", "fine", "failing"];
const RACES = [
  { ruleset: "flamme-rouge", options: { stages: [{ tiles: "abLu" }, { tiles: "aNu" }] } },
  { ruleset: "tour", options: { stages: [{ rows: "............S........kkF" }] } },
  { ruleset: "tour", options: { pace: "turns", riders: 1, stages: [{ rows: "..............kF" }] } },
];
/** In this race both players have a turn from the start. */
const RACE_WITH_TWO_TURNS = RACES[1];
/** One pair rides several of these side by side, so that races of the same players end at the same moment. */
const SPRINT = { ruleset: "flamme-rouge", options: { stages: [{ squares: "SSSS..FFFFF" }] } };
const SPRINTS_AT_ONCE = 3;
const MOST_MOVES_BETWEEN_KILLS = 60;
const LONGEST_UPTIME_MS = 10_000;
/** A webhook keeps only its latest 500 deliveries, so a table stays within this many games of its last hooked result. */
const MOST_GAMES_AHEAD = 8;

async function newGame(world, pair, race) {
  const seats = ["me", "invite", "bot"].map((kind) => ({ kind }));
  const { id, invite } = await pair[0].api("/games", { ...race, seats, rated: true });
  await pair[1].api(`/games/${id}/join`, { invite });
  const game = { id, pair, acknowledged: [] };
  for (const { games } of [world, ...pair]) games.push(game);
  return game;
}

async function ride(world, { id, pair, acknowledged }, phase) {
  for (let idle = 0; world.phase === phase; idle++) {
    ok(idle < 1_000, `Game ${id} is stuck.`);
    for (const { api } of pair) {
      const { you, result } = await api(`/games/${id}`);
      if (result) return;
      if (!you.decision) continue;
      const move = { decision: you.decision.id, choice: you.decision.choices[acknowledged.length % 2].id };
      await api(`/games/${id}/moves`, move);
      acknowledged.push(move);
      world.moves++;
      idle = 0;
    }
    await sleep(phase === "storm" ? 40 : 5);
  }
}

function isTooFarAhead({ games, toldOf }) {
  const earlier = games.at(-MOST_GAMES_AHEAD);
  return earlier !== undefined && !toldOf(earlier.id).resultHooked;
}

/** Two players ride one race after another, with a bot, for as long as the storm lasts. */
async function rideAll(world, pair, first) {
  for (let number = first; world.phase === "storm"; ) {
    if (pair.some(isTooFarAhead)) await sleep(200);
    else await ride(world, await newGame(world, pair, RACES[number++ % RACES.length]), "storm");
  }
}

async function rideSprints(world, pair) {
  while (world.phase === "storm") {
    if (pair.some(isTooFarAhead)) await sleep(200);
    else {
      const games = [];
      while (games.length < SPRINTS_AT_ONCE) games.push(await newGame(world, pair, SPRINT));
      await Promise.all(games.map((game) => ride(world, game, "storm")));
    }
  }
}

function setWeather({ smtp, receiver }, weather) {
  const common = { down: weather === "down", delayMs: weather === "slow" ? 3_000 : 0 };
  Object.assign(smtp, common, { refusal: weather === "failing" ? 451 : null });
  Object.assign(receiver, common, { status: weather === "failing" ? 500 : 200 });
}

/** Kills the server, if there is one, and starts another. Clients wait for its `address`. */
function restart(world) {
  const env = {
    SMTP_URL: `smtp://127.0.0.1:${world.smtp.port}`,
    MAIL_DELAY_SECONDS: "0",
    RATE_LIMITS: "off",
    WEBHOOKS_ALLOW_LOOPBACK: "on",
  };
  const start = async () => {
    const last = await world.server?.stop("SIGKILL");
    ok(!last || last.code === null, `The server ended by itself: ${last?.output}`);
    ok(world.phase !== "over", "The run is over.");
    world.server = spawnServer(["--port", "0", "--data", world.data], env, { built: true });
    const { address, ended } = world.server;
    const started = await Promise.race([address, ended]);
    ok(typeof started === "string", `The server did not start: ${started.output}`);
    return started;
  };
  world.address = start();
  return world.address;
}

/**
 * Counts in moves and not in time, so that a slow machine plays as much between kills as a fast one. One kill in ten
 * waits for no move, and falls while the server is still opening its games.
 */
async function waitForKill(world, chance) {
  const moves = world.moves + (chance.below(10) === 0 ? 0 : 1 + chance.below(MOST_MOVES_BETWEEN_KILLS));
  const end = Date.now() + LONGEST_UPTIME_MS;
  while (world.moves < moves && Date.now() < end) await sleep(10);
  await sleep(chance.below(150));
}

/** Waits for a season's next draw or result. False if none came in time. */
async function waitForSeason(world, chance) {
  const [seen, end] = [world.drawsAndResults, Date.now() + LONGEST_UPTIME_MS];
  while (world.drawsAndResults === seen && Date.now() < end) await sleep(2);
  await sleep(chance.below(150));
  return world.drawsAndResults > seen;
}

/** Every other kill is aimed at a season. It counts those, and the kills that came with a move made since the one before. */
async function storm(world, { kills, seed, report }) {
  const chance = seededChance(createHash("sha256").update(seed).digest("hex"), "kills");
  const counts = { killsAfterMoves: 0, killsInSeasons: 0 };
  for (let killed = 1; killed <= kills; killed++) {
    setWeather(world, WEATHER[(killed - 1) % WEATHER.length]);
    const movesBefore = world.moves;
    if (killed % 2 === 0) await waitForKill(world, chance);
    else if (await waitForSeason(world, chance)) counts.killsInSeasons++;
    if (world.moves > movesBefore) counts.killsAfterMoves++;
    await restart(world);
    const { games, moves, notices } = world;
    if (killed % 20 === 0)
      report(
        `${killed} of ${kills} kills: ${games.length} games, ${moves} moves, ${notices.mails} mails, ${notices.webhooks} webhooks`,
      );
  }
  world.phase = "calm";
  return counts;
}

async function run(world, { tables, members, ...options }) {
  const { report } = options;
  await restart(world);
  const pairs = [];
  for (let table = 0; table < tables; table++)
    pairs.push([await newPlayer(world, 2 * table), await newPlayer(world, 2 * table + 1)]);
  const players = pairs.flat();
  const club = await newClub(world, members, players.length);
  const [counts] = await Promise.all([
    storm(world, options),
    rideSeasons(world, club),
    ...pairs.map((pair, table) => (table === 0 ? rideSprints(world, pair) : rideAll(world, pair, table))),
  ]);

  setWeather(world, "fine");
  // The longest waits between attempts are hours. A webhook or a mail that gets through cuts that player's others short.
  await Promise.all(players.map(({ ping }) => ping()));
  await Promise.all(pairs.map((pair) => newGame(world, pair, RACE_WITH_TWO_TURNS)));
  report("Checking lists, mail and webhooks");
  await Promise.all(players.map(checkNotices));

  const forEachGame = (act) =>
    Promise.all(
      pairs.map(async ([{ games }]) => {
        for (const game of games) await act(game);
      }),
    );
  report("Finishing the games, and checking again");
  await forEachGame((game) => ride(world, game, "calm"));
  await Promise.all(players.map(checkNotices));
  report("Checking moves and snapshots");
  await Promise.all(players.map(checkNoExtraGames));
  await forEachGame(checkMoves);
  report("Checking the seasons");
  const record = await recordOf(club);
  checkRecord(record);
  report("Checking the ratings");
  const rated = await ratedRacesOf(world, club, record);
  await world.server.stop("SIGKILL");
  const ratings = { races: rated, stored: storedRatings(world.data) };
  checkRatings(ratings);
  const { games, moves, notices, data } = world;
  const { mails, webhooks } = notices;
  return {
    games: games.length,
    folded: checkSnapshots(data),
    moves,
    mails,
    webhooks,
    club: record,
    ratings,
    ...counts,
  };
}

/** The seed fixes the waits between kills, but not the server's dice. `interrupted` ends the run by rejecting. */
export async function runFaults({
  kills,
  tables,
  members,
  seed,
  report = () => {},
  interrupted = new Promise(() => {}),
}) {
  const data = mkdtempSync(join(tmpdir(), "gruppetto-faults-"));
  const notices = new Notices();
  const smtp = await openSmtp({ authOptional: true, disabledCommands: ["STARTTLS"] });
  const receiver = await openReceiver();
  smtp.keep = (mail) => notices.addMail(mail);
  receiver.keep = (delivery) => notices.addWebhook(delivery);
  const world = {
    data,
    smtp,
    receiver,
    notices,
    games: [],
    moves: 0,
    drawsAndResults: 0,
    phase: "storm",
    server: null,
    address: null,
  };
  try {
    return await Promise.race([run(world, { kills, tables, members, seed, report }), interrupted]);
  } finally {
    world.phase = "over";
    // This kills the server and starts no other, so every client that is still trying fails.
    await Promise.allSettled([restart(world), smtp.close(), receiver.close()]);
    rmSync(data, { recursive: true, force: true });
  }
}
