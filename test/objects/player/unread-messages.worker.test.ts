import { expect, test } from "vitest";
import { ok } from "../../support/api.ts";
import { DAY, HOUR, MINUTE, stopTheClock } from "../../support/clock.ts";
import { mailedRace } from "../../support/mailed-race.ts";

const clock = stopTheClock();

/** Ana has played her turn, and waits for Bo. */
async function waitingRace(settings) {
  const race = await mailedRace(clock, { settings });
  const [ana, bo] = race.players;
  await race.playTurn(ana);
  await race.after();
  return { ...race, ana, bo, whisper: (text) => ok(race.post(bo, "messages", { text, to: 0 })) };
}

const mailOf = (...texts) => expect.stringMatching(new RegExp(["private message", ...texts].join("[^]*")));

test("a private message is mailed after ten minutes, though she has fetched it; the table's talk is not", async () => {
  const { id, ana, bo, after, post, whisper } = await waitingRace();
  await ok(post(bo, "messages", { text: "Hello all" }));
  expect(await after(HOUR)).toEqual([]);
  await whisper("Take the wind");
  await ok(ana.get(`/v1/games/${id}/messages`));
  expect(await after(10 * MINUTE - 1)).toEqual([]);
  const mails = await after(1);
  expect(mails).toEqual([mailOf("Take the wind")]);
  expect(mails[0]).not.toContain("Hello all");
});

test("one that she has read is not mailed, and a later one has ten minutes of its own", async () => {
  const { id, ana, bo, after, post, whisper } = await waitingRace();
  await whisper("Seen");
  await after(9 * MINUTE);
  await whisper("Unseen");
  const rivalsView = await bo.view(id);
  await ok(post(ana, "messages/read", { seq: 1 }));
  await ok(post(bo, "messages/read", { seq: 2 }));
  expect([await after(9 * MINUTE), await bo.view(id)]).toEqual([[], rivalsView]);
  const mails = await after(MINUTE);
  expect(mails).toEqual([mailOf("Unseen")]);
  expect(mails[0]).not.toContain("Seen");
});

test("a mark beyond the last message does not cover later ones", async () => {
  const { ana, after, post, whisper } = await waitingRace();
  await ok(post(ana, "messages/read", { seq: 99 }));
  await whisper("Later");
  expect(await after(HOUR)).toEqual([mailOf("Later")]);
});

test("she gets one such mail between two turns, and her turn mail has every message", async () => {
  const { ana, bo, after, whisper, playTurn } = await waitingRace();
  await whisper("Alpha");
  await whisper("Bravo");
  expect(await after(HOUR)).toEqual([mailOf("Alpha", "Bravo")]);
  await whisper("Charlie");
  expect(await after(DAY)).toEqual([]);
  await playTurn(bo);
  expect(await after()).toEqual([expect.stringMatching(/Alpha.*Bravo.*Charlie/s)]);
  await playTurn(ana);
  await whisper("Delta");
  const mails = await after(HOUR);
  expect(mails).toEqual([mailOf("Delta")]);
  expect(mails[0]).not.toContain("Charlie");
});

test("one that a turn mail has shown counts as read", async () => {
  const { bo, after, whisper, playTurn } = await waitingRace();
  await whisper("Alpha");
  await playTurn(bo);
  expect([await after(), await after(HOUR)]).toEqual([[expect.stringContaining("Alpha")], []]);
});

test("it waits out her quiet hours, and then yields to a turn mail", async () => {
  const settings = { quietHours: { from: 12, to: 15 } };
  const { after, whisper } = await waitingRace(settings);
  await whisper("Alpha");
  expect([await after(3 * HOUR - 1), await after(1)]).toEqual([[], [mailOf("Alpha")]]);
  const other = await waitingRace({ quietHours: { from: 15, to: 18 } });
  await other.whisper("Bravo");
  await other.after(HOUR);
  await other.playTurn(other.bo);
  expect(await other.after(2 * HOUR)).toEqual([expect.stringMatching(/Your turn.*Bravo/s)]);
});

test("it waits for her digest, and is dropped if she reads it meanwhile or takes no mail", async () => {
  const { ana, after, post, whisper } = await waitingRace({ mail: "digest", digestHour: 18 });
  await whisper("Alpha");
  expect(await after(HOUR)).toEqual([]);
  await ok(post(ana, "messages/read", { seq: 1 }));
  expect(await after(DAY - HOUR)).toEqual([]);
  await whisper("Bravo");
  expect([await after(HOUR), await after(5 * HOUR)]).toEqual([[], [mailOf("Bravo")]]);
  const silent = await waitingRace({ mail: "off" });
  await silent.whisper("Charlie");
  expect(await silent.after(DAY)).toEqual([]);
});
