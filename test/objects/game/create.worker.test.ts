import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { createGame } from "../../../api/objects/game/create.ts";
import { directoryObject } from "../../../api/objects/stubs.ts";
import { NewGame } from "../../../schema/rulesets.ts";
import { delivered, newPlayer, ok, playUntil, SHORT_COURSE } from "../../support/api.ts";

const request = (...kinds) =>
  NewGame.parse({ ruleset: "flamme-rouge", options: SHORT_COURSE, seats: kinds.map((kind) => ({ kind })) });

const fromAnObject = (...args) =>
  runInDurableObject(directoryObject(env), (object) => createGame(object.env, ...args));

test("an object can create a game that no player hosts, which is played like any other", async () => {
  const { value: view } = await fromAnObject(request("invite", "bot"), { invite: "any.code" });
  expect(view).toMatchObject({ status: "lobby", hosting: false, cancellable: false, you: null });
  const ana = await newPlayer();
  await ok(ana.join(view.id, "any.code"));
  await playUntil(view.id, [ana], ({ result }) => result);
  await delivered(view.id);
  expect(await ana.gameIds()).toEqual([view.id]);
});

test("the same id again gives the game that is there already", async () => {
  const { value: first } = await fromAnObject(request("open", "bot"));
  expect((await fromAnObject(request("open", "open", "open"), { id: first.id })).value).toEqual(first);
});

test.each([
  [["me", "bot"], "no host"],
  [["bot"], "2 to 6 seats"],
])("a game of %j is refused as a value", async (kinds, cause) => {
  expect(await fromAnObject(request(...kinds))).toMatchObject({
    ok: false,
    detail: expect.stringContaining(cause),
  });
});
