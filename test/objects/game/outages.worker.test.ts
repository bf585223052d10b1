import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { Limiter } from "../../../api/objects/limiter/limiter.ts";
import { expectProblem, newPlayer, ok, playUntil, raceInRound1, spectator } from "../../support/api.ts";
import { breakTable, quietly, withSettings } from "../../support/breakage.ts";
import { DAY, HOUR, MINUTE, stopTheClock } from "../../support/clock.ts";
import { caughtUp, confirmedPlayer, reply } from "../../support/mail.ts";

const clock = stopTheClock();

const timedRace = (seconds = 8 * 3600) => raceInRound1(2, { clock: { seconds }, options: {} });

/** The first seat: how many turns it has missed, whether it has been given more time, and its hours left. */
async function standing({ id, players }) {
  const [{ missed, extended, deadline }] = (await players[0].view(id)).seats;
  return [missed, extended, (Date.parse(deadline) - clock.now) / HOUR];
}

test("a deadline that is reached up to a minute late is the player's miss", async () => {
  const race = await timedRace();
  await clock.skip(race.id, 8 * HOUR + MINUTE);
  expect(await standing(race)).toEqual([1, false, 8]);
});

test("one that is reached later gives her a quarter of her clock, after which the miss is hers", async () => {
  const race = await timedRace();
  await clock.skip(race.id, 8 * HOUR + MINUTE + 1);
  expect(await standing(race)).toEqual([0, true, 2]);
  const { beats } = await ok(spectator.get(`/v1/games/${race.id}/story`));
  expect(beats.at(-2).text).toBe("The server was away, so Red has more time.");
  await clock.wait(race.id, 2 * HOUR);
  expect(await standing(race)).toEqual([1, false, 8]);
});

test("she is mailed of each extension, once, and can move by that mail", async () => {
  const [ana, bo] = [await confirmedPlayer(), await newPlayer("Bo")];
  const { id } = await ana.create(["me", "open"], { options: {} });
  await ok(bo.join(id));
  await playUntil(id, [ana, bo], (view) => view.state.round === 1);
  let mails = [];
  for (let outages = 0; outages < 2; outages++) {
    await clock.skip(id, 3 * DAY);
    await caughtUp(ana);
    mails = await ana.inbox.unread();
    await ana.inbox.skip();
    expect(mails.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^More time: your turn.*The server was away, so you have more time/s),
    ]);
  }
  expect(await reply(mails[0], "r high high")).toBe("moved");
});

test.each([
  ["covers the deadline", -10_000, 5_000, true],
  ["ends seconds before it", -40_000, -30_000, true],
  ["lasts hours and ends in its last hour", -7 * HOUR, -HOUR / 2, true],
  ["lasts seconds and ends in its last hour", -HOUR / 2 - 5_000, -HOUR / 2, false],
  ["lasts hours and ends with half the clock left", -8 * HOUR, -4 * HOUR, false],
])("a restart that %s is judged by what it cost her", async (_, from, to, extended) => {
  const race = await timedRace();
  const deadline = clock.now + 8 * HOUR;
  await withSettings({ AWAY_SINCE: `${deadline + from}`, BACK_AT: `${deadline + to}` });
  await clock.skip(race.id, 8 * HOUR + Math.max(0, to));
  expect(await standing(race)).toEqual(extended ? [0, true, 2] : [1, false, 8]);
});

test("a move that the game could not store just before the deadline costs her no turn, and extends no other game", async () => {
  quietly();
  const [race, other] = [await timedRace(), await timedRace()];
  const [ana] = race.players;
  clock.now += 8 * HOUR - 20_000;
  const mend = await breakTable("GAME", race.id, "log");
  expectProblem(await ana.move(race.id, (await ana.decision(race.id)).id, "r"), 500, "internal-error");
  await mend();
  await clock.skip(race.id, 20_000);
  await runDurableObjectAlarm(env.GAME.getByName(other.id));
  expect([await standing(race), await standing(other)]).toEqual([
    [0, true, 2],
    [1, false, 8],
  ]);
});

test("while the storage takes no writes, health says so, and no deadline is a player's miss", async () => {
  quietly();
  const race = await timedRace();
  clock.now += 8 * HOUR - 20_000;
  const full = vi.spyOn(Limiter.prototype, "testStorage").mockRejectedValue(new Error("full on purpose"));
  expectProblem(await spectator.get("/v1/health"), 503, "unavailable");
  full.mockRestore();
  await clock.skip(race.id, 20_000);
  expect([await ok(spectator.get("/v1/health")), await standing(race)]).toEqual([
    { status: "ok" },
    [0, true, 2],
  ]);
});
