import {
  cpSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { DATA_FORMAT } from "../../schema/formats.ts";
import { apiAt, playerAt, playUntil, raceUntil } from "../support/http.ts";
import { gruppetto } from "../support/npm-start.ts";
import { npmStart, scratchFolder, startServer } from "../support/server.ts";

const FORMATS = readdirSync("test/stored").filter((name) => /^\d+$/.test(name));
const read = (format, name) => JSON.parse(readFileSync(join("test/stored", format, name), "utf8"));

/** A copy, with some SQL run in each of its games. */
function copyOf(format, sql) {
  const data = scratchFolder();
  cpSync(join("test/stored", format, "data"), data, { recursive: true });
  for (const file of globSync(join(data, "game", "*.sqlite")).filter((name) => /\w{64}/.test(name))) {
    const db = new DatabaseSync(file);
    db.exec(sql);
    db.close();
  }
  return data;
}

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => [
    entry.name,
    entry.isFile() && readFileSync(join(entry.parentPath, entry.name), "base64"),
  ]);

/** The views of format 1 give bots of one level the same name. */
const withUnnumberedBots = (view) => ({
  ...view,
  seats: view.seats.map((seat) =>
    seat.kind === "bot" ? { ...seat, name: seat.name.replace(/ \d$/, "") } : seat,
  ),
});

test("the present format has its stored sample", () => {
  expect(FORMATS).toContain(`${DATA_FORMAT}`);
});

test.each(
  FORMATS.flatMap((format) => [
    [format, "kept", ""],
    [format, "rebuilt", "DELETE FROM snapshot"],
  ]),
)(
  "data of format %s opens whole, with its snapshots %s, and every game is played to its end",
  async (format, _, sql) => {
    const { token, reader, replyTo, account, games } = read(format, "known.json");
    // The lobbies are made young again, or they would have expired.
    const data = copyOf(format, `UPDATE game SET created_at = ${Date.now()}; ${sql}`);
    const { url } = await startServer({ data, env: { MAIL_INBOUND_SECRET: "s" } });
    const ana = apiAt(url, token);
    expect(await ana("/me")).toMatchObject(account);
    expect((await apiAt(url, reader)("/me/games")).games.length).toBe(games.length);
    for (const { id, view } of games) {
      const now = await ana(`/games/${id}`);
      expect(format === "1" ? withUnnumberedBots(now) : now).toMatchObject(view);
    }
    const finished = games.filter(({ view }) => view.result);
    const { record, races } = await ana(`/players/${account.player.id}`);
    expect(record.reduce((sum, one) => sum + one.races, 0)).toBe(finished.length);
    expect(races.length).toBe(games.filter(({ view }) => view.status !== "lobby").length);
    expect(await apiAt(url, "s")(`/mail/inbound?to=${replyTo}`, "Subject: Re\n\nsay: Still here")).toEqual({
      outcome: "unmoved",
    });

    for (const { id, invite, view } of games) {
      if (invite) {
        const bo = await playerAt(url, "Bo");
        await bo(`/games/${id}/join`, { invite });
        await bo(`/games/${id}/resign`, {});
      }
      if (view.status === "racing")
        expect((await ana(`/games/${id}/messages`)).messages[0].text).toBe("À demain");
      if (view.result)
        expect(await ana(`/games/${id}/export`)).toMatchObject(read(format, `${view.ruleset}.json`));
      expect((await playUntil(ana, id)).status).toBe("finished");
    }
  },
);

test.each(FORMATS.filter((format) => format !== "1"))(
  "the seasons, ratings, daily rides and programs of format %s read as they did, and its season plays on",
  async (format) => {
    const { tokens, running, turnLink, answers } = read(format, "club.json");
    const { url } = await startServer({ data: copyOf(format, "") });
    const members = tokens.map((token) => apiAt(url, token));
    for (const [path, answer] of Object.entries(answers))
      expect(await members[0](path), path).toMatchObject(answer);
    expect(await (await fetch(url + turnLink)).text()).toContain('name="choice"');
    await Promise.all(members.map((member) => playUntil(member, running.table)));
    await expect.poll(async () => (await members[0](running.season)).status).toBe("finished");
  },
);

test.each(globSync("test/stored/*/{flamme-rouge,tour}.json"))(
  "%s still verifies, unless the rules have a new version",
  async (file) => {
    expect((await gruppetto("verify", file)).output).toMatch(/^Verified|played under version/);
  },
);

test("a folder from a newer version is refused in one line, and left untouched", async () => {
  const data = copyOf(FORMATS[0], "");
  writeFileSync(join(data, "format"), `${DATA_FORMAT + 1}`);
  const before = contentsOf(data);
  expect(await npmStart(["--port", "0", "--data", data], {}, { built: true }).ended).toEqual({
    code: 1,
    output: expect.stringMatching(/^.*written by a newer Gruppetto.*\n$/),
  });
  expect((await gruppetto("restore", data, "--data", scratchFolder())).output).toContain("newer Gruppetto");
  expect(contentsOf(data)).toEqual(before);
});

test("a game whose tables are from a newer version, as after a rollback on Cloudflare, is refused by name", async () => {
  const { token, games } = read(FORMATS[0], "known.json");
  const { url } = await startServer({
    data: copyOf(FORMATS[0], "INSERT INTO __drizzle_migrations (hash, created_at) VALUES ('', 9e12)"),
  });
  await expect(apiAt(url, token)(`/games/${games[1].id}`)).rejects.toThrow(/503.*newer version/);
});

test("a backup taken while games move restores every move made before it", async () => {
  const server = await startServer();
  const ana = await playerAt(server.url);
  const races = await Promise.all(
    [0, 1, 2].map(() => raceUntil(ana, { ruleset: "flamme-rouge" }, ({ state }) => state.round === 2)),
  );
  const [saved, volume, link] = [
    join(scratchFolder(), "backup"),
    join(scratchFolder(), "volume"),
    join(scratchFolder(), "link"),
  ];
  const [backedUp] = await Promise.all([
    gruppetto("backup", saved, "--data", server.data),
    ...races.map(({ id }) => playUntil(ana, id)),
  ]);
  expect(backedUp.code).toBe(0);
  expect((await gruppetto("backup", saved, "--data", server.data)).output).toContain("exists already");
  expect((await gruppetto("restore", saved, "--data", server.data)).output).toContain("Stop it first");

  mkdirSync(volume);
  symlinkSync(volume, link);
  expect([(await gruppetto("restore", saved, "--data", link)).code, realpathSync(link)]).toEqual([
    0,
    realpathSync(volume),
  ]);
  const restored = apiAt((await startServer({ data: link })).url, ana.token);
  for (const { id, seq } of races) {
    const [{ events }, { events: original }] = await Promise.all(
      [restored, ana].map((api) => api(`/games/${id}/events?limit=${seq}`)),
    );
    expect([events.length, events]).toEqual([seq, original]);
    expect((await playUntil(restored, id)).status).toBe("finished");
  }
  await expect
    .poll(async () => (await restored("/me/games")).games.map(({ status }) => status))
    .toEqual(Array(3).fill("finished"));
});

test("an operator removes an abusive player, and then a game", async () => {
  const { url, data } = await startServer();
  const [ana, troll] = [await playerAt(url), await playerAt(url, "Troll")];
  const { id } = await ana("/games", {
    ruleset: "tour",
    visibility: "public",
    seats: [{ kind: "me" }, { kind: "open" }],
  });
  await troll(`/games/${id}/join`, {});
  expect((await gruppetto("remove", "player", `${url}/games/${id}/1`, "--data", data)).code).toBe(0);
  expect((await apiAt(url)(`/games/${id}`)).seats[1].kind).toBe("bot");
  await expect(troll("/me")).rejects.toThrow("401");

  expect((await gruppetto("remove", "game", id, "--data", data)).code).toBe(0);
  for (const api of [ana, apiAt(url)]) await expect(api(`/games/${id}`)).rejects.toThrow("404");
  await expect
    .poll(async () => [...(await ana("/me/games")).games, ...(await ana("/games?status=racing")).games])
    .toEqual([]);
});
