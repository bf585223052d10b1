import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Notices, until } from "../support/fault-players.ts";
import { call, drive, median, newTable, send } from "../support/load.ts";
import { BUILT, errorsIn, spawnServer, withFileLimit, workerdOf } from "../support/npm-start.ts";
import { openSmtp } from "../support/smtp.ts";

// What it costs to start a race day, and what other players notice of it. It reads /proc, so it needs Linux.

const [SMALL, LARGE] = [50, 500];
const LAPS = Number(process.env.LAPS || 3);
/** A limit on open files, if the server is to have a low one. */
const { LIMIT } = process.env;
const SEASON = { name: "Benchmark", ruleset: "flamme-rouge", tableSize: 4, raceDays: [{}] };
/** By then every object has closed, as it would have between race days. */
const REST_MS = 12_000;
const MS_PER_TICK = 10;

const data = mkdtempSync(join(tmpdir(), "gruppetto-bench-"));
const notices = new Notices();
const smtp = await openSmtp({ authOptional: true, disabledCommands: ["STARTTLS"] });
smtp.keep = (mail) => notices.addMail(mail);
const server = spawnServer(
  ["--port", "0", "--data", data],
  { RATE_LIMITS: "off", MAIL_DELAY_SECONDS: "0", SMTP_URL: `smtp://127.0.0.1:${smtp.port}` },
  { command: LIMIT ? withFileLimit(Number(LIMIT)) : BUILT },
);
const url = await server.address;
const workerd = workerdOf(server);
const post = (path, token, body = {}) => call(`${url}/v1${path}`, { token, body });

const openFiles = () => readdirSync(`/proc/${workerd}/fd`).length;

function cpuMs() {
  const [user, system] = readFileSync(`/proc/${workerd}/stat`, "utf8").split(" ").slice(13, 15);
  return (Number(user) + Number(system)) * MS_PER_TICK;
}

/** Waits until the server has had next to nothing to do for two seconds. */
async function quiet() {
  for (let before = -Infinity; cpuMs() - before > 3 * MS_PER_TICK; await sleep(2_000)) before = cpuMs();
}

/** Does something for each of many players, who on a real server would not all come within seconds. */
async function forEach(players, act) {
  const waiting = [...players];
  const next = async () => {
    while (LIMIT && openFiles() > LIMIT / 2) await sleep(200);
    await act(waiting.pop());
  };
  await drive(Array(8).fill(next), players.length);
}

/** Every member has a confirmed address, and so is mailed. */
async function newClub(size) {
  const { token } = await post("/players", null, { name: "Organiser" });
  const { id, invite } = await post("/clubs", token, { name: `Club of ${size}` });
  const members = Array.from({ length: size }, (_, number) => ({
    email: `rider${number}.${size}@example.org`,
  }));
  await forEach(members, async (member) => {
    const { email } = member;
    member.token = (await post("/players", null, { name: "Rider", email })).token;
    const code = await until("a link is mailed", () => notices.signInCodes.get(email));
    await post("/sessions", member.token, { code });
    await post(`/clubs/${id}/join`, member.token, { invite });
  });
  return { id, token, members, laps: [] };
}

async function enteredSeason({ id: club, token, members }) {
  const { id } = await post(`/clubs/${club}/seasons`, token, SEASON);
  await forEach(members, (member) => post(`/seasons/${id}/enter`, member.token));
  await sleep(REST_MS);
  return id;
}

/** Gives the seconds until every table exists, as the organiser's page would learn it. */
async function startDay({ id: club, token, members }, id) {
  const began = performance.now();
  await post(`/seasons/${id}/start`, token);
  const path = `${url}/v1/clubs/${club}`;
  const created = async () =>
    (await call(path, { token })).races.filter(({ season }) => season === id).length;
  while ((await created()) < Math.ceil(members.length / SEASON.tableSize)) await sleep(250);
  return (performance.now() - began) / 1000;
}

async function measureCost(club) {
  const id = await enteredSeason(club);
  const before = { cpu: cpuMs(), mails: notices.mails };
  const seconds = await startDay(club, id);
  await quiet();
  club.laps.push({ seconds, cpu: (cpuMs() - before.cpu) / 1000, mails: notices.mails - before.mails });
}

/** A player of another game polls it at uneven intervals until `ending` settles. */
async function pollsUntil(ending, { path, tokens: [token] }) {
  const polls = { times: [], files: 0, over: false };
  const ended = ending.finally(() => Object.assign(polls, { over: true }));
  while (!polls.over) {
    polls.times.push(1000 * (await drive([() => send(url + path, { token })], 1)));
    polls.files = Math.max(polls.files, openFiles());
    await sleep(10 + 40 * Math.random());
  }
  await ended;
  return polls;
}

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
const against = (ratio, most) => `${ratio.toFixed(1)} × (target ${most}${ratio > most ? ", MISSED" : ""})`;

function reportCost(small, large) {
  const figure = ({ laps }, name) => median(laps.map((lap) => lap[name]));
  for (const [name, title] of Object.entries({
    seconds: "Until every table exists",
    cpu: "The server's CPU time",
  })) {
    const [few, many] = [figure(small, name), figure(large, name)];
    console.log(
      `${title}: ${few.toFixed(2)} s for ${SMALL} members and ${many.toFixed(2)} s for ${LARGE}, ${against(many / few, 12)}.`,
    );
  }
  console.log(`Mails: ${figure(small, "mails")} and ${figure(large, "mails")}.`);
}

function reportPolls(usual, during) {
  for (const share of [0.5, 0.95, 0.99]) {
    const [before, now] = [percentile(usual.times, share), percentile(during.times, share)];
    console.log(
      `${100 * share}% of another player's polls: ${before.toFixed(1)} ms usually and ${now.toFixed(1)} ms meanwhile, ${against(now / before, 3)}.`,
    );
  }
  console.log(
    `She polled ${during.times.length} times meanwhile, and at most ${during.files} files were open.`,
  );
}

try {
  console.log(`${cpus().length} × ${cpus()[0].model}, LAPS=${LAPS}${LIMIT ? ` LIMIT=${LIMIT}` : ""}`);
  const bystander = await newTable(url);
  const clubs = [await newClub(SMALL), await newClub(LARGE)];
  // The first day that a server starts also compiles its code, so this one is not counted.
  await startDay(clubs[0], await enteredSeason(clubs[0]));
  for (let lap = 0; lap < LAPS; lap++) for (const club of clubs) await measureCost(club);
  if (LAPS > 0) reportCost(...clubs);

  const id = await enteredSeason(clubs[1]);
  const usual = await pollsUntil(sleep(10_000), bystander);
  const starting = startDay(clubs[1], id);
  reportPolls(usual, await pollsUntil(starting, bystander));
  console.log(`That day's tables took ${(await starting).toFixed(1)} s.`);
} finally {
  const faults = errorsIn((await server.stop()).output);
  console.log(`The server logged ${faults.length} faults.`, ...faults.slice(0, 3));
  await smtp.close();
  rmSync(data, { recursive: true, force: true });
}
