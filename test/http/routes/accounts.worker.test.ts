import { describe, expect, test, vi } from "vitest";
import {
  call,
  clientFor,
  delivered,
  expectProblem,
  newPlayer,
  ok,
  playUntil,
  raceInRound1,
  spectator,
  sqlIn,
} from "../../support/api.ts";
import {
  askForLink,
  browse,
  claimant,
  codeIn,
  confirmedPlayer,
  Inbox,
  linksIn,
  newAddress,
  submit,
  useLink,
} from "../../support/mail.ts";

const me = (player) => ok(player.get("/v1/me"));
const statusOf = async (player) => (await player.get("/v1/me")).status;

async function signInElsewhere({ inbox }, token) {
  await inbox.skip();
  await ok(askForLink(inbox.email, token));
  return clientFor(await ok(useLink(codeIn(await inbox.next()), token)));
}

describe("an address", () => {
  test("gets one link, and no turn mail until that is used", async () => {
    const ana = await claimant();
    const { id } = await ana.create(["me", "bot"]);
    await playUntil(id, [ana], (view) => view.you.decision);
    await delivered(id);
    expect(await sqlIn("PLAYER", ana.id, "SELECT * FROM outbox")).toEqual([]);
    expect(await me(ana)).toMatchObject({ email: null, claimedEmail: ana.inbox.email });

    expect((await ok(useLink(ana.code, ana.token))).player.id).toBe(ana.id);
    expect(await me(ana)).toMatchObject({ email: ana.inbox.email, claimedEmail: null });
    expect((await ana.inbox.next()).text).toContain("Your turn");
  });

  test.each([
    [" Ana.Ruiz@Example.ORG ", "ana.ruiz@example.org"],
    ["Ana Ruiz <ana+bike@example.org>", "ana+bike@example.org"],
    ["mailto:ana.b@example.org", "ana.b@example.org"],
    ["ana@bücher.example", "ana@xn--bcher-kva.example"],
  ])("typed as %j is %s", async (email, standard) => {
    const ana = clientFor(await ok(call("POST", "/v1/players", { body: { name: "Ana", email } })));
    expect((await me(ana)).claimedEmail).toBe(standard);
  });

  test.each(["ana", "a@b.org\r\nBcc: c@d.org", "a@b.org, c@d.org", "a b@c.org"])(
    "%j is refused",
    async (email) => {
      expectProblem(await askForLink(email), 422, "invalid-input", "email", "not an email address");
    },
  );

  test("can be changed: the old one is told, and signs nobody in", async () => {
    const ana = await confirmedPlayer();
    const fresh = new Inbox();
    await ok(askForLink(fresh.email, ana.token));
    expect((await me(ana)).email).toBe(ana.inbox.email);
    await ok(useLink(codeIn(await fresh.next()), ana.token));
    expect((await me(ana)).email).toBe(fresh.email);
    expect((await ana.inbox.next()).subject).toContain("has changed");
    await ok(askForLink(ana.inbox.email));
    expect((await ana.inbox.next()).text).not.toContain("/sign-in/");
  });

  test("is not shown to be known or unknown by any answer", async () => {
    const known = (await confirmedPlayer()).inbox.email;
    const answers = async (email) => {
      const guest = clientFor(await ok(call("POST", "/v1/players", { body: { name: "Eve", email } })));
      const { status, headers, body } = await askForLink(email);
      return [status, [...headers], body, { ...(await me(guest)), player: null, claimedEmail: null }];
    };
    expect(await answers(known)).toEqual(await answers(newAddress()));
  });

  test("is sent five links an hour at most", async () => {
    const email = newAddress();
    for (let sent = 0; sent < 5; sent++) await ok(askForLink(email));
    const refused = await askForLink(email);
    expectProblem(refused, 429, "too-many-requests");
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(3000);
  });
});

describe("a link", () => {
  test("works once, pasted whole or in capitals", async () => {
    const ana = await claimant();
    await ok(useLink(` http://localhost/sign-in/${ana.code.toUpperCase()}. `));
    expectProblem(await useLink(ana.code), 401, "link-spent");
    expectProblem(await useLink("nonsense"), 401, "link-spent");
  });

  test("expires", async () => {
    const ana = await claimant();
    const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 24 * 3_600_000 + 1);
    const answer = await useLink(ana.code);
    later.mockRestore();
    expectProblem(answer, 401, "link-spent");
  });

  test("signs her in on another device, and the first stays signed in", async () => {
    const ana = await confirmedPlayer();
    const phone = await signInElsewhere(ana);
    expect([phone.id, await statusOf(phone), await statusOf(ana)]).toEqual([ana.id, 200, 200]);
  });

  test("used without the claimant's token revokes that token", async () => {
    const squatter = await claimant("Eve");
    const owner = clientFor(await ok(useLink(squatter.code)));
    expect([await statusOf(squatter), await statusOf(owner)]).toEqual([401, 200]);
  });

  test("confirms her own claim, even if a stranger asked for that link", async () => {
    const ana = await claimant();
    const eve = await claimant("Eve", ana.inbox);
    expect((await ok(useLink(eve.code, ana.token))).player.id).toBe(ana.id);
    expect((await me(eve)).email).toBeNull();
  });

  test("asked for by a stranger leads to the owner's account, and takes nothing of his into it", async () => {
    const ana = await confirmedPlayer();
    const eve = await claimant("Eve", ana.inbox);
    await delivered((await eve.create(["me", "open"])).id);
    const session = clientFor(await ok(useLink(eve.code)));
    expect([session.id, await statusOf(ana), await session.gameIds()]).toEqual([ana.id, 200, []]);
  });
});

describe("a guest who signs in to her account", () => {
  test("keeps her seats, and is still the host of her lobbies", async () => {
    const ana = await confirmedPlayer("Ana Ruiz");
    const {
      id,
      players: [guest, bo],
    } = await raceInRound1();
    const lobby = await guest.create(["me", "invite"], { visibility: "private" });
    await Promise.all([delivered(id), delivered(lobby.id)]);
    const { decision } = (await guest.view(id)).you;
    const etag = (await bo.get(`/v1/games/${id}`)).headers.get("etag");

    await signInElsewhere(ana, guest.token);
    expect((await ana.view(id)).you.decision).toEqual(decision);
    expect((await ana.view(lobby.id)).hosting).toBe(true);
    await expect.poll(() => ana.gameIds()).toEqual([id, lobby.id]);
    expect((await bo.get(`/v1/games/${id}`, { "if-none-match": etag })).body.seats[0].name).toBe("Ana Ruiz");
    expect(await statusOf(guest)).toBe(401);
  });

  test("leaves a bot where she was racing herself", async () => {
    const [ana, guest] = [await confirmedPlayer(), await newPlayer()];
    const { id } = await ana.create(["me", "open"]);
    await ok(guest.join(id));
    await delivered(id);
    await ok(ana.patch("/v1/me", { mail: "off" }));
    await signInElsewhere(ana, guest.token);
    expect((await ana.view(id)).seats.map(({ kind }) => kind)).toEqual(["player", "bot"]);
  });
});

test("signing out ends one token, and everywhere ends all of them and any unused link", async () => {
  const ana = await confirmedPlayer();
  const [phone, tablet] = [await signInElsewhere(ana), await signInElsewhere(ana)];
  await ok(tablet.delete("/v1/sessions/current"));
  expect(await Promise.all([ana, phone, tablet].map(statusOf))).toEqual([200, 200, 401]);
  await ok(askForLink(ana.inbox.email));
  const unused = codeIn(await ana.inbox.next());
  await ok(phone.delete("/v1/sessions"));
  expect(await Promise.all([ana, phone].map(statusOf))).toEqual([401, 401]);
  expectProblem(await useLink(unused), 401, "link-spent");
});

test("a new name reaches her games, and bad settings are refused by name", async () => {
  const {
    id,
    players: [ana],
  } = await raceInRound1();
  await delivered(id);
  await ok(ana.patch("/v1/me", { name: "Anaïs", timeZone: "Asia/Kolkata" }));
  expect((await spectator.view(id)).seats[0].name).toBe("Anaïs");
  expectProblem(await ana.patch("/v1/me", { timeZone: "Mars/Olympus" }), 422, "invalid-input", "timeZone");
  expectProblem(await ana.patch("/v1/me", { digestHour: 24 }), 422, "invalid-input", "digestHour");
  expect((await me(ana)).settings).toEqual({
    timeZone: "Asia/Kolkata",
    mail: "at-once",
    digestHour: 8,
    quietHours: null,
    presets: {},
    openProfile: false,
    refuseStrangers: false,
  });
});

test("her data has her account, her games and her own messages", async () => {
  const {
    id,
    players: [ana, bo],
  } = await raceInRound1();
  await ok(ana.post(`/v1/games/${id}/messages`, { text: "Mine" }));
  await ok(bo.post(`/v1/games/${id}/messages`, { text: "His" }));
  await delivered(id);
  expect(await ok(ana.get("/v1/me/data"))).toMatchObject({
    account: { player: { name: "Ana" } },
    games: [{ id, game: { seat: 0 }, messages: [{ text: "Mine" }] }],
    next: null,
  });
});

test("deleting an account gives her seats to bots, and leaves her name, words and address nowhere", async () => {
  const [zed, bo] = [await confirmedPlayer("Zedekiah", { mail: "off" }), await newPlayer("Bo")];
  const games = [];
  for (const kinds of [
    ["me", "open"],
    ["me", "open"],
    ["me", "open", "open"],
  ]) {
    const { id } = await zed.create(kinds, { visibility: "public" });
    await ok(bo.join(id));
    games.push(id);
  }
  const [finished, racing, lobby] = games;
  const alone = (await zed.create(["me", "open"])).id;
  await playUntil(finished, [zed, bo], (view) => view.result);
  await ok(zed.post(`/v1/games/${racing}/messages`, { text: "Zedekiah was here" }));
  await Promise.all([...games, alone].map(delivered));

  await ok(zed.delete("/v1/me"));
  await Promise.all(games.map(delivered));
  const seats = await Promise.all(games.map(async (id) => (await bo.view(id)).seats[0]));
  expect(seats.map(({ name }) => name)).toEqual(["Former player", "Steady bot", "Steady bot"]);
  expect([(await bo.view(lobby)).status, (await bo.view(alone)).status, await statusOf(zed)]).toEqual([
    "lobby",
    "cancelled",
    401,
  ]);

  const everywhere = await Promise.all([
    ...games.flatMap((id) =>
      ["members", "messages"].map((table) => sqlIn("GAME", id, `SELECT * FROM ${table}`)),
    ),
    ...[zed, bo].flatMap(({ id }) =>
      ["profile", "games"].map((table) => sqlIn("PLAYER", id, `SELECT * FROM ${table}`)),
    ),
    sqlIn("DIRECTORY", "games", "SELECT * FROM games"),
  ]);
  expect(JSON.stringify(everywhere)).not.toMatch(new RegExp(`Zedekiah|${zed.inbox.email}`));
  await ok(askForLink(zed.inbox.email));
  expect((await zed.inbox.next()).subject).toContain("No Gruppetto player");
});

describe("inviting by address", () => {
  const invite = (host, id, emails) => host.post(`/v1/games/${id}/invitations`, { emails });

  test("mails a link that gives a seat, until the friend unsubscribes", async () => {
    const [ana, friend] = [await confirmedPlayer(), new Inbox()];
    const { id } = await ana.create(["me", "invite", "invite"]);
    await ok(invite(ana, id, [friend.email]));
    const mail = await friend.next();
    expect([mail.subject, mail.replyTo]).toEqual(["Gruppetto: Ana invites you to race", null]);
    const [link, unsubscribe] = linksIn(mail.text);
    expect((await ok((await newPlayer()).join(id, link))).you.seat).toBe(1);

    expect((await browse(unsubscribe)).status).toBe(200);
    expect((await submit(unsubscribe, {})).status).toBe(200);
    await ok(invite(ana, id, [friend.email]));
    await ok(askForLink(friend.email));
    expect((await friend.next()).subject).toContain("No Gruppetto player");
  });

  test("needs a confirmed address, and stops at twenty a day", async () => {
    const [guest, ana] = [await claimant(), await confirmedPlayer()];
    const friends = (count) => Array.from({ length: count }, () => newAddress("friend"));
    expectProblem(
      await invite(guest, (await guest.create(["me", "invite"])).id, friends(1)),
      403,
      "address-needed",
    );
    const { id } = await ana.create(["me", "invite"]);
    await ok(invite(ana, id, friends(19)));
    expectProblem(await invite(ana, id, friends(2)), 429, "too-many-requests");
    await ok(invite(ana, id, friends(1)));
  });
});
