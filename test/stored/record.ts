import { existsSync, globSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { DATA_FORMAT } from "../../schema/formats.ts";
import { playerAt, raceUntil } from "../support/http.ts";
import { spawnServer } from "../support/npm-start.ts";
import { recordClub } from "./record-club.ts";

// Writes test/stored/FORMAT with the built server. Once a format is released, never change what was written for it.

const folder = join(import.meta.dirname, `${DATA_FORMAT}`);
if (existsSync(folder)) throw new Error(`${folder} is recorded already.`);
mkdirSync(folder);

const OPTIONS = {
  "flamme-rouge": { traits: true, stages: [{ tiles: "aLu" }, { tiles: "abu" }] },
  tour: { riders: 2, stages: [{ rows: "..........S...kF" }, { rows: "........g..MkF" }] },
};

const server = spawnServer(["--port", "0", "--data", join(folder, "data")], { MAIL_DELAY_SECONDS: "0" });
const url = await server.address;
const mails = async () => {
  await sleep(500);
  return (await fetch(`${url}/dev/mail`, { headers: { accept: "application/json" } })).json();
};

/** Her mail is off. */
async function confirmedPlayer(name, email = `${name.toLowerCase()}@example.org`) {
  const player = await playerAt(url, name, { email, timeZone: "Europe/Paris" });
  await player("/sessions", { code: /sign-in\/(\S+)/.exec((await mails())[0].text)[1] });
  await player("/me", { mail: "off" }, "PATCH");
  return player;
}

writeFileSync(join(folder, "club.json"), JSON.stringify(await recordClub(url, confirmedPlayer, mails)));
const ana = await confirmedPlayer("Anaïs", "anais@example.org");
const { token: reader } = await ana("/me/tokens", { name: "Reader", scopes: ["read"] });

const games = [];
for (const [ruleset, options] of Object.entries(OPTIONS)) {
  const game = { ruleset, options, clock: null, visibility: "public" };
  const lobby = await ana("/games", { ...game, seats: [{ kind: "me" }, { kind: "invite" }] });
  const racing = await raceUntil(ana, game, ({ state }) => state.stage === 2 && state.round === 2);
  await ana(`/games/${racing.id}/messages`, { text: "À demain" });
  const finished = await raceUntil(ana, game);
  writeFileSync(join(folder, `${ruleset}.json`), JSON.stringify(await ana(`/games/${finished.id}/export`)));
  games.push({ id: lobby.id, invite: lobby.invite }, { id: racing.id }, { id: finished.id });
}
await ana("/me", { mail: "at-once" }, "PATCH");
const [{ replyTo }] = await mails();
for (const game of games) game.view = await ana(`/games/${game.id}`);
writeFileSync(
  join(folder, "known.json"),
  JSON.stringify({ token: ana.token, reader, replyTo, account: await ana("/me"), games }),
);
await server.stop();

// Folds each journal into its database, so that there is one small file for each object.
for (const file of globSync(join(folder, "data", "**", "*.sqlite")))
  new DatabaseSync(file).exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
for (const file of globSync(join(folder, "data", "**", "*-{wal,shm}"))) rmSync(file);
