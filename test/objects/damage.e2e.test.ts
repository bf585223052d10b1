import { execFileSync } from "node:child_process";
import {
  cpSync,
  globSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { beforeAll, vi } from "vitest";
import { concurrentTests, expect, onTestFinished } from "../support/concurrent.ts";
import { apiAt, playerAt, playUntil, raceUntil } from "../support/http.ts";
import { gruppetto, spawnServer } from "../support/npm-start.ts";
import { scratchFolder, startServer } from "../support/server.ts";

const test = concurrentTests();

const env = { MAIL_DELAY_SECONDS: "0" };
const PUBLIC_RACE = { ruleset: "flamme-rouge", visibility: "public" };

/** `expect.poll` works only inside a test. */
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

async function linkFor(url, email) {
  const mails = async () =>
    (await fetch(`${url}/dev/mail?to=${email}`, { headers: { accept: "application/json" } })).json();
  await eventually(async () => expect(await mails()).not.toEqual([]));
  return /sign-in\/(\S+)/.exec((await mails()).at(-1).text)[1];
}

/** A game's file, with its journal folded into it. */
function fileOf(data, id) {
  return globSync(join(data, "game", "*.sqlite"))
    .filter((file) => /\w{64}/.test(file))
    .find((file) => {
      const db = new DatabaseSync(file);
      const isIt = db.prepare("SELECT id FROM game").get().id === id;
      db.close();
      return isIt;
    });
}

/** The games in her list of turns, and those in the directory. */
async function listsOf(ana) {
  const lists = await Promise.all([ana("/me/games?turn=mine"), ana("/games?status=racing")]);
  return lists.map(({ games }) => games.map(({ id }) => id).sort());
}

/** The data of a stopped server, on which Ana has a turn in each of two public games. */
let undamaged = null;

beforeAll(async () => {
  const data = mkdtempSync(join(tmpdir(), "gruppetto data "));
  const server = spawnServer(["--port", "0", "--data", data], env, { built: true });
  try {
    const url = await server.address;
    const ana = await playerAt(url, "Ana", { email: "ana@example.org" });
    await ana("/sessions", { code: await linkFor(url, "ana@example.org") });
    const newRace = async () => (await raceUntil(ana, PUBLIC_RACE, () => true)).id;
    const [broken, whole] = [await newRace(), await newRace()];
    await eventually(async () => expect(await listsOf(ana)).toEqual(Array(2).fill([broken, whole].sort())));
    undamaged = { data, token: ana.token, broken, whole };
  } finally {
    await server.stop();
  }
  return () => rmSync(data, { recursive: true });
});

/** Serves a copy of that data, with the first game's file damaged. */
async function afterDamage(damage) {
  const { token, broken, whole } = undamaged;
  const data = scratchFolder();
  cpSync(undamaged.data, data, { recursive: true });
  damage(fileOf(data, broken));
  const server = await startServer({ data, env });
  const ana = apiAt(server.url, token);
  return { ...server, ana, broken, whole, listed: () => listsOf(ana) };
}

const cutInHalf = (file) => truncateSync(file, statSync(file).size / 2);

test("with one game's file cut in half, its player can do all else, and the operator can remove it", async () => {
  const { url, data, ana, broken, whole, listed } = await afterDamage(cutInHalf);
  await expect(ana(`/games/${broken}`)).rejects.toThrow("500");
  expect((await ana("/me/data")).games.filter((game) => game.unavailable)).toMatchObject([{ id: broken }]);
  await ana("/me", { name: "Anaïs" }, "PATCH");
  expect((await ana(`/games/${whole}`)).seats[0].name).toBe("Anaïs");

  await ana("/sign-in-links", { email: "new@example.org" });
  await ana("/sessions", { code: await linkFor(url, "new@example.org") });
  expect((await ana("/me")).email).toBe("new@example.org");
  const mails = async () => (await fetch(`${url}/dev/mail?to=new@example.org`)).text();
  await expect.poll(mails).toContain(`/turn/${whole}.`);

  expect(await gruppetto("remove", "game", broken, "--data", data)).toEqual({
    code: 0,
    output: expect.stringMatching(/file was damaged.*\nThe game is removed/),
  });
  await expect(ana(`/games/${broken}`)).rejects.toThrow("404");
  await expect.poll(listed).toEqual([[whole], [whole]]);
});

test("a game that opens, but has a damaged table, can be removed too", async () => {
  const { data, ana, broken, whole, listed } = await afterDamage((file) => {
    const db = new DatabaseSync(file);
    const pages = db.prepare("SELECT rootpage FROM sqlite_master WHERE tbl_name = 'outbox'").all();
    db.close();
    const bytes = readFileSync(file);
    for (const { rootpage } of pages) bytes.fill(0, (rootpage - 1) * 4096, rootpage * 4096);
    writeFileSync(file, bytes);
  });
  expect((await gruppetto("remove", "game", broken, "--data", data)).code).toBe(0);
  await expect(ana(`/games/${broken}`)).rejects.toThrow("404");
  await expect.poll(listed).toEqual([[whole], [whole]]);
});

test("she can sign out everywhere, which ends her token and the mailed links of her other games", async () => {
  const { url, ana, whole } = await afterDamage(cutInHalf);
  const linkIn = async () =>
    new RegExp(`/turn/${whole}\\.\\w+`).exec(await (await fetch(`${url}/dev/mail`)).text())?.[0];
  await expect.poll(linkIn).toBeDefined();
  const status = async () => (await fetch(url + (await linkIn()))).status;
  expect(await status()).toBe(200);
  await ana("/sessions", undefined, "DELETE");
  await expect(ana("/me")).rejects.toThrow("401");
  expect(await status()).toBe(404);
});

test("a game whose file is missing leaves her list and the directory by itself", async () => {
  const { whole, listed } = await afterDamage(rmSync);
  await expect.poll(listed).toEqual([[whole], [whole]]);
});

/** Only where this user may mount one. */
function smallDisk() {
  const folder = scratchFolder();
  try {
    execFileSync("mount", ["-t", "tmpfs", "-o", "size=16m", "tmpfs", folder], { stdio: "ignore" });
  } catch {
    return null;
  }
  onTestFinished(() => execFileSync("umount", ["--lazy", folder]));
  return folder;
}

test("on a full disk health and moves say so, and afterwards she has more time and the race goes on", async ({
  skip,
}) => {
  const disk = smallDisk();
  skip(!disk, "A small disk cannot be mounted here.");
  const { url, output } = await startServer({ data: join(disk, "data") });
  const ana = await playerAt(url);
  const { id, you } = await raceUntil(
    ana,
    { ruleset: "flamme-rouge", clock: { seconds: 10 } },
    ({ state }) => state.round === 1,
  );

  const filler = join(disk, "filler");
  expect(() => writeFileSync(filler, Buffer.alloc(32e6))).toThrow("ENOSPC");
  await expect(apiAt(url)("/health")).rejects.toThrow(/503.*disk may be full/);
  await expect(ana(`/games/${id}/moves`, { decision: you.decision.id, choice: "r" })).rejects.toThrow(
    /503.*disk may be full/,
  );
  // The disk stays full until the game has tried to play her missed turn. Its alarm may be backing off from earlier failures.
  await expect.poll(() => Date.now()).toBeGreaterThan(Date.parse(you.decision.deadline));
  const before = output().length;
  await expect.poll(() => output().slice(before), { timeout: 60_000 }).toMatch(/alarm.*disk is full/);
  rmSync(filler);

  const extensions = async () =>
    (await ana(`/games/${id}/events`).catch(() => null))?.events.filter(({ outage }) => outage);
  await expect.poll(extensions).toMatchObject([{ seat: 0 }]);
  expect([await apiAt(url)("/health"), (await playUntil(ana, id)).status]).toEqual([
    { status: "ok" },
    "finished",
  ]);
});
