import { expect, test } from "vitest";
import { expectProblem, newPlayer, ok } from "../../support/api.ts";
import { confirmedPlayers, finish, ratedRace, SPRINT } from "../../support/rated.ts";

const RATED = { rated: true };

test("a rated race needs a clock, two seats for players and no handicap", async () => {
  const [ana] = await confirmedPlayers(1);
  const refused = (kinds, more) => ana.tryCreate(kinds, { ...RATED, ...more });
  expectProblem(await refused(["me", "open"], { clock: null }), 422, "invalid-input", "clock");
  expectProblem(await refused(["me", "bot"]), 422, "invalid-input", "seats");
  const handicapped = { options: { ...SPRINT, handicap: [0, 1] } };
  expectProblem(await refused(["me", "open"], handicapped), 422, "invalid-input", "options.handicap");
  expect((await ana.create(["me", "open"], RATED)).rated).toBe(true);
  expect((await ana.create(["me", "open"])).rated).toBe(false);
});

test("only players with a confirmed address start one, and never fewer than two", async () => {
  const [[ana, bo], guest] = [await confirmedPlayers(2), await newPlayer("Guest")];
  expectProblem(await guest.tryCreate(["me", "open"], RATED), 403, "address-needed");
  const { id } = await guest.create(["open", "open", "open"], RATED);
  expectProblem(await guest.join(id), 403, "address-needed");
  await ok(ana.join(id));
  expectProblem(await guest.post(`/v1/games/${id}/start`), 409, "wrong-status");
  await ok(bo.join(id));
  expect((await ok(guest.post(`/v1/games/${id}/start`))).status).toBe("racing");
  expectProblem(await guest.post(`/v1/games/${id}/cancel`), 409, "wrong-status");
  expect((await ana.view(id)).you.hints).toBe(false);
});

test("the host can change whether it is rated in the lobby, under the same rules", async () => {
  const [[ana], guest] = [await confirmedPlayers(1), await newPlayer("Guest")];
  const own = await guest.create(["me", "open"]);
  expectProblem(await guest.patch(`/v1/games/${own.id}`, RATED), 403, "address-needed");

  const path = `/v1/games/${(await ana.create(["me", "open"])).id}`;
  expect((await ok(ana.patch(path, RATED))).rated).toBe(true);
  expectProblem(await ana.patch(path, { clock: null }), 422, "invalid-input", "clock");
  await ok(ana.patch(path, { clock: null, rated: false }));
  expect((await ok(ana.patch(path, { visibility: "public" }))).rated).toBe(false);
  expect(await ok(ana.get(`${path}/setup`))).toMatchObject({ rated: false, clock: null });
});

test("a rematch is rated too, unless it is asked not to be or a lone player is left", async () => {
  const [ana, bo] = await confirmedPlayers(2);
  const rematchOf = async (body, riders = [ana, bo]) => {
    const id = await ratedRace([ana, bo]);
    if (riders.length === 1) await ok(bo.post(`/v1/games/${id}/resign`));
    await finish(id, riders);
    const { rated } = await ok(ana.post(`/v1/games/${id}/rematch`, body));
    return [rated, (await ok(ana.get(`/v1/games/${id}/rematch`))).offer.changes];
  };
  expect(await rematchOf({})).toEqual([true, []]);
  expect(await rematchOf({ rated: false })).toEqual([false, ["It is not rated."]]);
  expect(await rematchOf({}, [ana])).toEqual([false, ["It is not rated."]]);
});

test("a stranger who asks for any race is not sent to a rated one", async () => {
  const [ana] = await confirmedPlayers(1);
  const { id } = await ana.create(["me", "open"], { ...RATED, visibility: "public" });
  expect((await ok(ana.post(`/v1/games/${id}/wait`))).pace).toBe(null);
});
