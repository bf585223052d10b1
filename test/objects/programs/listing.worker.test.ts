import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { directoryObject } from "../../../api/objects/stubs.ts";
import { call, expectProblem, newPlayer, ok, spectator, sqlIn } from "../../support/api.ts";
import { MINUTE, stopTheClock } from "../../support/clock.ts";
import { flush } from "../../support/daily.ts";
import { askForLink, codeIn, confirmedPlayer, useLink } from "../../support/mail.ts";
import { declare, LISTING, listedAs, listedProgram } from "../../support/programs.ts";

const clock = stopTheClock();

test("an account declares itself for good, and is listed, renamed and unlisted", async () => {
  const ada = await newPlayer("Ada");
  const player = { id: ada.id, name: "Ada", program: true };
  expect([(await declare(ada)).player, await listedAs(ada)]).toEqual([player, undefined]);

  const untidy = { description: ` ${LISTING.description}\n`, rulesets: ["flamme-rouge", "flamme-rouge"] };
  await declare(ada, { listing: untidy });
  expect((await declare(ada)).listing).toEqual(LISTING);
  expect(await listedAs(ada, "?ruleset=flamme-rouge")).toEqual({
    player,
    ...LISTING,
    seenAt: new Date(clock.now).toISOString(),
  });
  expect(await listedAs(ada, "?ruleset=tour")).toBeUndefined();

  await ok(ada.patch("/v1/me", { name: "Ada 2" }));
  expect((await listedAs(ada)).player.name).toBe("Ada 2");

  const unlisted = await declare(ada, { listing: null });
  expect([unlisted.player.program, unlisted.listing, await listedAs(ada)]).toEqual([
    true,
    undefined,
    undefined,
  ]);
  expectProblem(await ada.post("/v1/me/program", { program: false }), 422, "invalid-input");
  expectProblem(await ada.patch("/v1/me", { program: false }), 422, "invalid-input");
});

test.each([
  [{ description: " " }, "listing.description", "visible"],
  [{ description: "x".repeat(201) }, "listing.description", "at most 200"],
  [{ rulesets: [] }, "listing.rulesets", "at least one game"],
  [{ rulesets: ["chess"] }, "listing.rulesets.0", "flamme-rouge"],
])("the listing %j is refused, and declares nothing", async (fault, field, cause) => {
  const ana = await newPlayer();
  const answer = await ana.post("/v1/me/program", { listing: { ...LISTING, ...fault } });
  expectProblem(answer, 422, "invalid-input", field, cause);
  expect((await ok(ana.get("/v1/me"))).player.program).toBeUndefined();
});

test("a program drops off the list when idle, any request brings it back, and most polls store nothing", async () => {
  const ada = await listedProgram();
  const seenAt = async () => Date.parse((await listedAs(ada))?.seenAt);
  const listedAt = clock.now;
  clock.now += 5 * MINUTE;
  await ada.gameIds();
  await flush("PLAYER", ada.id);
  expect(await seenAt()).toBe(listedAt);

  clock.now += 25 * MINUTE;
  expect(await listedAs(ada)).toBeUndefined();
  await ada.gameIds();
  await expect.poll(() => flush("PLAYER", ada.id).then(seenAt)).toBe(clock.now);
});

test("the list is paged, the oldest account first", async () => {
  const ids = [];
  for (const name of ["Zed", "Max", "Ada"]) {
    clock.now += MINUTE;
    ids.push((await listedProgram(name)).id);
  }
  const first = await ok(spectator.get("/v1/programs?limit=2"));
  const second = await ok(spectator.get(`/v1/programs?limit=2&after=${first.next}`));
  expect([...first.programs, ...second.programs].map(({ player }) => player.id)).toEqual(ids);
  expect(second.next).toBeNull();
});

test.each([
  ["its owner", (ada) => ada.delete("/v1/me")],
  ["the operator", (ada) => call("DELETE", `/v1/operator/players/${ada.id}`, { token: "operator secret" })],
])(
  "a program that %s removes leaves the list, and a late notice does not bring it back",
  async (_, remove) => {
    const ada = await listedProgram();
    const { seenAt: __, ...entry } = await listedAs(ada);
    const late = { id: ada.id, sentAt: clock.now, createdAt: clock.now, seenAt: clock.now, entry };
    clock.now += 1;
    expect((await remove(ada)).status).toBe(204);
    await directoryObject(env).noteProgram(late);
    expect(await sqlIn("DIRECTORY", "games", "SELECT entry FROM programs WHERE id = ?", ada.id)).toEqual([
      { entry: null },
    ]);
  },
);

test.each([
  ["a program", "a person", true, false],
  ["a person", "a program", false, true],
  ["a program", "a program", true, true],
])("%s who signs in to %s as a guest keeps her own races", async (_, __, guestIsProgram, ownerIsProgram) => {
  const [guest, owner] = [await newPlayer("Guest"), await confirmedPlayer("Owner")];
  if (guestIsProgram) await declare(guest);
  if (ownerIsProgram) await declare(owner);
  const { id } = await guest.create(["me", "invite"]);
  await askForLink(owner.inbox.email);
  const { player } = await ok(useLink(codeIn(await owner.inbox.next()), guest.token));
  expect([player.id, Boolean(player.program)]).toEqual([owner.id, ownerIsProgram]);
  const [seat] = (await guest.view(id)).seats;
  expect([seat.player, Boolean(seat.program)]).toEqual([guest.id, guestIsProgram]);
});
