import { afterEach, expect, test, vi } from "vitest";
import { Ratings } from "../../../api/objects/ratings/ratings.ts";
import { delivered, ok, playUntil } from "../../support/api.ts";
import { botsNeverRest } from "../../support/clock.ts";
import { confirmedPlayer, Inbox, reply } from "../../support/mail.ts";
import { changesIn, finish, ratedRace } from "../../support/rated.ts";

botsNeverRest();
afterEach(() => vi.restoreAllMocks());

const players = (...names) => Promise.all(names.map((name) => confirmedPlayer(name)));

/** The text of her first mail that has these words, on one line. */
async function mailSaying({ inbox }, words) {
  const find = async () =>
    (await inbox.unread()).map(({ text }) => text.replace(/\s+/g, " ")).find((text) => text.includes(words));
  await expect.poll(find, { timeout: 10_000 }).toBeDefined();
  return find();
}

test("an invitation and a kept seat say that the race is rated", async () => {
  const [[ana, bo], inbox] = [await players("Ana", "Bo"), new Inbox()];
  const seats = [{ kind: "me" }, { kind: "invite", player: bo.id }, { kind: "invite" }];
  const { id } = await ok(ana.post("/v1/games", { ruleset: "tour", seats, rated: true }));
  await ok(ana.post(`/v1/games/${id}/invitations`, { emails: [inbox.email] }));
  expect(await mailSaying({ inbox }, "invites you")).toMatch(/confirm your email address.*It is rated/);
  expect(await mailSaying(bo, "A seat is kept")).toContain("It is rated");
});

test("a reply that resigns is told what that costs", async () => {
  const riders = await players("Ana", "Bo");
  const id = await ratedRace(riders);
  const first = (await riders[0].decision(id)) ? riders[0] : riders[1];
  await reply(await first.inbox.next(), "resign");
  expect(await mailSaying(first, "Resign from this race?")).toContain("is placed last, and loses rating");
});

test("a person who resigns against a program is not told that she loses rating", async () => {
  const [ana, program] = await players("Ana", "Ada");
  await ok(program.post("/v1/me/program", {}));
  const id = await ratedRace([ana, program]);
  await playUntil(id, [ana, program], ({ you }) => you.decision);
  await reply(await ana.inbox.next(), "resign");
  expect(await mailSaying(ana, "Resign from this race?")).not.toContain("loses rating");
});

test("the result's mail waits for the count and gives her change, and tells a substitute that she has none", async () => {
  const changes = vi.spyOn(Ratings.prototype, "changesIn");
  for (const _ of [1, 2, 3]) changes.mockReturnValueOnce({ counted: false, changes: [] });
  const [ana, bo, cy] = await players("Ana", "Bo", "Cy");
  const id = await ratedRace([ana, bo]);
  await ok(cy.join(id, (await ok(bo.post(`/v1/games/${id}/substitute`))).invite));
  await delivered(id);
  await finish(id, [ana, cy]);
  const text = await mailSaying(ana, "The race is over");
  expect(await mailSaying(cy, "The race is over")).toContain("You rode as a substitute");
  expect(changes.mock.calls.length).toBeGreaterThan(3);
  const [{ after }] = await changesIn(id, ana);
  expect(text).toContain(
    `Your rating goes from 1500 to ${after} (+${after - 1500}). 1st of 2 rated players, against an expected place of 1.5.`,
  );
});

test("if the count does not come, the result is mailed without the change", async () => {
  vi.spyOn(Ratings.prototype, "changesIn").mockReturnValue({ counted: false, changes: [] });
  const riders = await players("Ana", "Bo");
  const id = await ratedRace(riders);
  await delivered(id);
  await finish(id, riders);
  expect(await mailSaying(riders[0], "The race is over")).toContain("Its page shows the changes of rating");
});
