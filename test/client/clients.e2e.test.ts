import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { playerAt, raceUntil } from "../support/http.ts";
import { gruppetto, run } from "../support/npm-start.ts";
import { openReceiver } from "../support/receiver.ts";
import { scratchFolder, sharedServer } from "../support/server.ts";
import { violations } from "../support/spec.ts";

const server = sharedServer({ RATE_LIMITS: "on", WEBHOOKS_ALLOW_LOOPBACK: "on" });
const SHORT_TOUR = { ruleset: "tour", options: { stages: [{ rows: "..............kF" }] } };

const hasTools = (await run("bash", ["-c", "command -v curl && command -v jq"])).code === 0;

test.skipIf(!hasTools && !process.env.CI)("the guide's curl commands play a race", async () => {
  const script = Array.from(
    readFileSync("docs/api.md", "utf8").matchAll(/```sh\n(.*?)```/gs),
    ([, commands]) => commands,
  ).join("");
  const { code, output } = await run("bash", ["-eo", "pipefail", "-c", script], {
    env: { API: `${server.url}/v1` },
  });
  expect([code, output]).toEqual([
    0,
    expect.stringMatching(
      /\{"winner":\d.*\n\["read","play"\]\nracing\nseats: tour. is for 2 to 6 seats, not 1.\n$/,
    ),
  ]);
});

test("the example bot, in under 60 lines, plays both games with the built client", async () => {
  expect(readFileSync("examples/bot.ts", "utf8").split("\n").length).toBeLessThan(60);
  const { code, output } = await run(process.execPath, ["examples/bot.ts", server.url]);
  expect([code, output.match(/^\S+(?=: .* wins$)/gm).sort()]).toEqual([0, ["flamme-rouge", "tour"]]);
});

test("a client with nothing but fetch and the spec finishes a tour of each game", async () => {
  const { paths } = await (await fetch(`${server.url}/v1/openapi.json`)).json();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );
  const headers = { "content-type": "application/json" };
  const call = async (name, id, body) => {
    const { path, method } = routes.find(({ operationId }) => operationId === name);
    const response = await fetch(server.url + path.replace("{id}", id), {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (response.status !== 429) return response.json();
    await new Promise((resolve) => setTimeout(resolve, 1000 * response.headers.get("retry-after")));
    return call(name, id, body);
  };
  const signUp = routes.find(({ operationId }) => operationId === "createPlayer").requestBody.content[
    "application/json"
  ].example;
  headers.authorization = `Bearer ${(await call("createPlayer", "", signUp)).token}`;

  for (const { id: ruleset, tours } of (await call("listRulesets")).rulesets) {
    let view = await call("createGame", "", {
      ruleset,
      seats: [{ kind: "me" }, { kind: "bot" }],
      options: { stages: tours[0].stages },
    });
    for (let calls = 0; view.status === "racing" && calls < 5000; calls++) {
      const { decision } = view.you;
      view = await (decision
        ? call("move", view.id, { decision: decision.id, choice: decision.choices.at(-1).id })
        : call("getGame", view.id));
    }
    expect([view.status, view.state.stage]).toEqual(["finished", 3]);
  }
});

test("webhooks pass the reference library's check, and a receiver that hangs holds up no move", async () => {
  const [ana, good, stuck] = [await playerAt(server.url), await openReceiver(), await openReceiver()];
  for (const { close } of [good, stuck]) onTestFinished(close);
  stuck.status = null;
  const { secret } = await ana("/me/webhooks", { url: good.url });
  await ana("/me/webhooks", { url: stuck.url });
  const { state } = await raceUntil(ana, SHORT_TOUR);
  await expect.poll(() => stuck.hanging).toBeGreaterThan(0);
  stuck.status = 200;
  stuck.hangUp();

  const payloads = (type) =>
    good.accepted
      .map(({ body, headers }) => new Webhook(secret).verify(body, headers))
      .filter((one) => one.type === type);
  await expect
    .poll(() => [payloads("game.over").length, payloads("round.played").length])
    .toEqual([1, state.round]);
  expect(violations(["components", "schemas", "TurnStartedPayload"], payloads("turn.started")[0])).toEqual(
    [],
  );
  const [{ body, headers }] = good.accepted;
  expect(() => new Webhook(secret).verify(`${body} `, headers)).toThrow();
});

test("`gruppetto verify` passes a game by its address, and fails it with one die changed", async () => {
  const ana = await playerAt(server.url);
  const { id, seedHash } = await raceUntil(ana, SHORT_TOUR);
  expect(await gruppetto("verify", `${server.url}/games/${id}`, "--hash", seedHash)).toEqual({
    code: 0,
    output: expect.stringMatching(/^Verified/),
  });

  const game = await ana(`/games/${id}/export`);
  const rolled = game.events.find(({ type }) => type === "rider-rolled");
  rolled.roll++;
  const file = join(scratchFolder(), "game.json");
  writeFileSync(file, `\ufeff${JSON.stringify(game)}`, "utf16le");
  expect(await gruppetto("verify", file)).toEqual({
    code: 1,
    output: expect.stringContaining(`Event ${rolled.seq} (rider-rolled) differs`),
  });
  for (const misuse of [[], [file, "--hash", ""], [file, "--hsah"]])
    expect((await gruppetto("verify", ...misuse)).code).toBe(2);
  expect(await gruppetto("verify", "README.md")).toEqual({
    code: 2,
    output: expect.stringContaining("could not be read"),
  });
});
