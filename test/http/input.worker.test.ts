import { listDurableObjectIds } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { newId } from "../../api/platform/credentials.ts";
import { call, expectProblem, newPlayer, ok, spectator, sqlIn } from "../support/api.ts";
import { VALID_BODIES } from "../support/secrets.ts";
import { operations, withQuery } from "../support/spec.ts";

const signUp = (raw, headers) => call("POST", "/v1/players", { raw, headers });
const gamesStored = async () => (await listDurableObjectIds(env.GAME)).length;

describe("a body", () => {
  test("that is broken JSON is refused with the place of the fault", async () => {
    expectProblem(await signUp('{"name": "Ana",}'), 400, "malformed-json", "body", "position 15");
  });

  test("that is not UTF-8 is refused, not mangled", async () => {
    const latin1 = Uint8Array.from('{"name": "Zoë"}', (character) => character.charCodeAt(0));
    expectProblem(await signUp(latin1), 400, "malformed-json", "body", "UTF-8");
  });

  test.each(["null", "[]", '"Ana"'])("%s is refused for not being an object", async (raw) => {
    expectProblem(await signUp(raw), 422, "invalid-input", "body", "expected object");
  });

  test("of another media type is refused", async () => {
    expectProblem(
      await signUp("Ana", { "content-type": "text/plain" }),
      415,
      "unsupported-media-type",
      "Content-Type",
    );
  });

  test.each([
    ["with curl's default label", '{"name": "Ana"}', "application/x-www-form-urlencoded"],
    ["with a character set", '{"name": "Ana"}', "Application/JSON ; charset=UTF-8"],
    ["with a byte-order mark", '\ufeff{"name": "Ana"}\r\n', "application/json"],
  ])("is read %s", async (_, raw, type) => {
    expect((await ok(signUp(raw, { "content-type": type }))).player.name).toBe("Ana");
  });

  test("may have 16,384 bytes, and no more", async () => {
    await ok(signUp('{"name": "Ana"}'.padEnd(16_384)));
    expectProblem(await signUp('{"name": "Ana"}'.padEnd(16_385)), 413, "body-too-large", "body", "16384");
  });

  test("that never ends is refused without being read to its end", async () => {
    // It stalls after passing the limit, so only a reader that gives up there can answer.
    const endless = new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array(20_000)) });
    expectProblem(await signUp(endless), 413, "body-too-large");
  });
});

test.each([
  [{ ruleset: "chess" }, "ruleset", "flamme-rouge"],
  [{ seats: undefined }, "seats", "Missing"],
  [{ seats: [{ kind: "me" }] }, "seats", "2 to 6 seats, not 1"],
  [{ seats: [{ kind: "me" }, { kind: "me" }] }, "seats.1.kind", "only one"],
  [{ seats: [{ kind: "me" }, { kind: "robot" }] }, "seats.1.kind", '"bot"'],
  [{ seats: [{ kind: "me" }, { kind: "bot", level: "x" }] }, "seats.1.level", "steady"],
  [{ seats: [{ kind: "me", level: "steady" }, { kind: "bot" }] }, "seats.0.level", "Only a bot"],
  [{ visibility: "secret" }, "visibility", '"private"'],
  [{ visiblity: "private" }, "visiblity", "no such field"],
  [{ clock: { seconds: 9 } }, "clock.seconds", "10 seconds to 14 days"],
  [{ clock: { seconds: 1_209_601 } }, "clock.seconds", "10 seconds to 14 days"],
  [{ options: { handicap: [0, 3] } }, "options.handicap.1", "0, 1 or 2"],
  [{ options: { handicap: [0, 1, 1] } }, "options.handicap", "3 handicaps for 2 seats"],
  [{ options: { stages: [] } }, "options.stages", "one course"],
  [{ options: { stages: [{ tiles: "abzu" }] } }, "options.stages.0.tiles", '"z" at position 3'],
  [{ options: { stages: [{ tiles: "bcu" }] } }, "options.stages.0.tiles", "no start"],
  [{ options: { stages: [{ squares: "SSSS..." }] } }, "options.stages.0.squares", "no finish"],
  [{ options: { stages: [{ tiles: `a${"b".repeat(49)}u` }] } }, "options.stages.0.tiles", "the most is 300"],
  [
    { options: { stages: [{ tiles: "b".repeat(1001) }] } },
    "options.stages.0.tiles",
    "at most 1000 characters",
  ],
])("bad game %# is refused by its field, and stores nothing", async (more, field, cause) => {
  const ana = await newPlayer();
  const before = await gamesStored();
  expectProblem(await ana.tryCreate(["me", "bot"], more), 422, "invalid-input", field, cause);
  expect(await gamesStored()).toBe(before);
});

test("tile letters are taken as pasted", async () => {
  const options = { stages: [{ tiles: "A e b, Q-R-N\nH P c g i k D F s L o j m t u" }] };
  expect((await (await newPlayer()).create(["me", "open"], { options })).title).toBe("La Classicissima");
});

describe("an unknown game id", () => {
  async function tryEveryRoute(id) {
    const ana = await newPlayer();
    for (const { method, path, operationId } of operations.filter((one) =>
      one.path.startsWith("/v1/games/{id}"),
    )) {
      const answer = await call(method, withQuery(path.replace("{id}", id)), {
        token: ana.token,
        body: VALID_BODIES[operationId]?.[0],
      });
      expectProblem(answer, 404, "not-found", "id");
    }
  }

  test("that is mistyped or made up wakes no object", async () => {
    const { id } = await (await newPlayer()).create(["me", "open"]);
    const before = await gamesStored();
    for (const wrong of [
      `${id[0] === "a" ? "b" : "a"}${id.slice(1)}`,
      id.slice(1),
      `${id}0`,
      "nope",
      "%F0%9F%9A%B4",
      "%",
    ]) {
      await tryEveryRoute(wrong);
    }
    expect(await gamesStored()).toBe(before);
  });

  test("that is well formed stores nothing", async () => {
    const id = newId(env, "game");
    await tryEveryRoute(id);
    expect(await sqlIn("GAME", id, "SELECT name FROM sqlite_master")).toEqual([]);
  });
});

test.each([
  ["/v1/games?limit=0", "limit"],
  ["/v1/games?status=secret", "status"],
  ["/v1/me/games?turn=theirs", "turn"],
  ["/v1/games/x/events?after=-1", "after"],
  ["/v1/games/x/events?after=soon", "after"],
])("%s is refused by its parameter", async (path, field) => {
  expectProblem(await (await newPlayer()).get(path), 422, "invalid-input", field);
});

test("an unknown route or method is a problem too, whose type leads to its documentation", async () => {
  const unknown = await spectator.get("/v1/nothing");
  expectProblem(unknown, 404, "not-found");
  expect((await ok(spectator.get(unknown.body.type))).title).toBe(unknown.body.title);
  const wrong = await call("DELETE", "/v1/players");
  expectProblem(wrong, 405, "method-not-allowed");
  expect(wrong.headers.get("allow")).toBe("POST");
});
