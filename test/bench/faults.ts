import { randomBytes } from "node:crypto";
import { Failure, reportFailure } from "../../cli/failure.ts";
import { runFaults } from "../support/faults.ts";

const KILLS = process.env.KILLS || "50";
const SEED = process.env.SEED || randomBytes(4).toString("hex");

const report = (line) => console.log(`${String(Math.round(process.uptime())).padStart(5)} s  ${line}`);

/** The server is in a process group of its own, which Ctrl-C does not reach. */
const interrupted = new Promise((_, reject) => {
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => reject(new Failure("Stopped.")));
});

await reportFailure(async () => {
  if (!/^[1-9]\d*$/.test(KILLS)) throw new Failure(`KILLS must be a whole number from 1, not "${KILLS}".`);
  console.log(`KILLS=${KILLS} SEED=${SEED}`);
  const { games, folded, moves, mails, webhooks, club, ratings, killsAfterMoves, killsInSeasons } =
    await runFaults({
      kills: Number(KILLS),
      tables: 12,
      members: 14,
      seed: SEED,
      report,
      interrupted,
    });
  const tables = Object.keys(club.games).length;
  if (folded !== games + tables)
    throw new Failure(`${games + tables} games were played, but ${folded} are on disk.`);
  const { user, system } = process.cpuUsage();
  report(`Done. The benchmark itself used ${Math.round((user + system) / 1e6)} s of CPU.`);
  console.log(
    `After ${KILLS} kills, all ${games} games ended, and each of ${moves} acknowledged moves is there once.`,
  );
  console.log(`Before ${killsAfterMoves} of the kills, a move had been made since the last start.`);
  console.log(
    `${killsInSeasons} kills fell on a draw or a result. In ${club.seasons.length} seasons with ${tables} tables, nobody was seated twice, left out or scored twice.`,
  );
  console.log(
    `Each of ${ratings.races.length} rated races was counted once, and every player's rating follows from hers.`,
  );
  console.log(
    `${folded} logs fold to their snapshots. Every list is right, and no notice is missing among ${mails} mails and ${webhooks} webhooks.`,
  );
});
