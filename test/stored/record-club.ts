import { setTimeout as sleep } from "node:timers/promises";
import { playerAt, playUntil } from "../support/http.ts";

const SEASON = {
  ruleset: "flamme-rouge",
  tableSize: 2,
  options: { stages: [{ squares: "SSSS.......FFFFF" }] },
  raceDays: [{}],
};

/** Waits for the objects to tell each other. */
const settle = () => sleep(1_000);

/**
 * Records a club with a rated season that is over and another under way, a daily ride and a listed program.
 * It gives the members' tokens, the running season, a mailed link, and `answers`, which no passing of time changes.
 */
export async function recordClub(url, confirmedPlayer, mails) {
  const members = [await confirmedPlayer("Bo"), await confirmedPlayer("Chidi")];
  const [bo, chidi] = members;
  const { id: club, invite } = await bo("/clubs", { name: "Les Rouleurs" });
  await chidi(`/clubs/${club}/join`, { invite });
  const startSeason = async (terms) => {
    const season = `/seasons/${(await bo(`/clubs/${club}/seasons`, { ...SEASON, ...terms })).id}`;
    for (const member of members) await member(`${season}/enter`, {});
    await bo(`${season}/start`, {});
    await settle();
    return { season, table: (await bo(season)).raceDays[0].games[0].id };
  };
  const ride = (table, done) => Promise.all(members.map((member) => playUntil(member, table, done)));

  const over = await startSeason({ name: "Spring", rated: true });
  await ride(over.table);
  const { id: daily, daily: day } = await bo("/daily", { ruleset: "flamme-rouge", listed: true });
  await playUntil(bo, daily);
  const program = await playerAt(url, "Ada");
  await program("/me/program", { listing: { description: "Attacks early.", rulesets: ["tour"] } });
  const running = await startSeason({ name: "Summer", clock: null });
  await ride(running.table, ({ state }) => state.round === 2);
  await bo("/me", { mail: "at-once" }, "PATCH");
  const turnLink = new RegExp(`/turn/${running.table}\\.\\w+`).exec(JSON.stringify(await mails()))[0];

  const answers = {};
  const paths = [over.season, `/games/${over.table}/ratings`, `/clubs/${club}/log`, "/me/clubs", "/me/daily"];
  for (const path of [...paths, `/players/${bo.id}`, `/players/${program.id}`])
    answers[path] = await bo(path);
  const board = `/daily?ruleset=flamme-rouge&date=${day.date}`;
  answers[board] = { leaderboard: (await bo(board)).leaderboard };
  return { tokens: members.map(({ token }) => token), running, turnLink, answers };
}
