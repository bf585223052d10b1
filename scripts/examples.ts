import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Failure } from "../cli/failure.ts";
import { CLI } from "./build.ts";
import { walkThroughClub } from "./club-examples.ts";
import { type Answer, type Call, eventually } from "./example-calls.ts";
import { ROOT } from "./run.ts";

// Records the examples in the OpenAPI document, by using every route of a real server once.

const SECRET = "example";
const RACE = { ruleset: "flamme-rouge", options: { stages: [{ tiles: "au" }] }, visibility: "public" };
const seats = (...kinds: string[]): object => ({ seats: kinds.map((kind) => ({ kind })) });

const examples: Record<string, object> = {};

function callerAt(url: string): Call {
  const { paths } = JSON.parse(readFileSync(join(ROOT, "schema", "openapi.json"), "utf8"));
  const operations = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => ({ path, method, operationId })),
  );
  return async (operationId, token, request, ...ids) => {
    const { path = "", method = "" } = operations.find((one) => one.operationId === operationId) ?? {};
    const address = url + path.replace(/{\w+}/g, () => `${ids.shift()}`) + (ids[0] ?? "");
    const body = typeof request === "string" ? request : JSON.stringify(request);
    const answer = await fetch(address, {
      method: method.toUpperCase(),
      body,
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    });
    if (!answer.ok) throw new Failure(`${operationId} gave ${await answer.text()}`);
    const response = answer.headers.get("content-type")?.includes("json") ? await answer.json() : undefined;
    examples[operationId] ??= { request, status: answer.status, response };
    return response;
  };
}

/** A real replacement takes 14 days, so this example is made from another route's view. */
function replacementIn(view: Answer): object {
  const [own, other] = view.seats.map((seat: Answer) => ({ ...seat, deadline: null }));
  const you = { ...view.you, decision: view.you.decision && { ...view.you.decision, deadline: null } };
  const response = { ...view, clock: null, seats: [own, { ...other, missed: 3 }], you };
  return { request: { seat: 1 }, status: 200, response };
}

async function walkThrough(url: string, receiver: string): Promise<void> {
  const call = callerAt(url);
  const mailed = (pattern: RegExp): Promise<string> =>
    eventually(
      async () =>
        pattern.exec(
          await (await fetch(`${url}/dev/mail`, { headers: { accept: "application/json" } })).text(),
        )?.[0],
    );
  const ana = (await call("createPlayer", null, { name: "Ana" })).token;
  const bo = await call("createPlayer", null, { name: "Bo" });
  await call("requestLink", ana, { email: "ana@example.org" });
  const code = await mailed(/(?<=sign-in\/)[\w.]+/);
  await call("previewLink", null, { code });
  const { pairingCode } = await call("createPairingCode", ana);
  const phone = await call("signIn", null, { code, pairingCode });
  await call("withdrawClaim", ana);
  const token = await call("createToken", ana, { name: "My bot", scopes: ["play"] });
  const hook = await call("createWebhook", ana, { url: receiver });
  await call("pingWebhook", ana, undefined, hook.id);

  await call("requestLink", bo.token, { email: "bo@example.org" });
  await call("signIn", bo.token, { code: await mailed(new RegExp(`(?<=sign-in/)(?!${code})[\\w.]+`)) });

  // The first call of a route is its example, which anyone should be able to send.
  const race = { ...RACE, ...seats("me", "invite") };
  await call("createGame", ana, race);
  const { id, invite } = await call("createGame", ana, { ...race, rated: true });
  await call("createInvitation", ana, { emails: ["cy@example.org"] }, id);
  await call("previewJoin", bo.token, { invite }, id);
  await call("joinGame", bo.token, { invite }, id);
  await call("getFeed", null, undefined, id);
  await call("act", ana, { action: "first-s" }, id);
  await call("sendMessage", ana, { text: "I'll lead this round if you take the next." }, id);
  await call("markMessagesRead", bo.token, { seq: 1 }, id);
  await call("takeHoliday", ana, { days: 3 }, id);
  examples.replacePlayer = replacementIn(await call("comeBack", ana, undefined, id));
  await call("vote", ana, { motion: "pause" }, id);
  await call("inviteSubstitute", ana, undefined, id);
  await eventually(async () => {
    for (const player of [ana, bo.token]) {
      const { decision } = (await call("getGame", player, undefined, id)).you;
      if (decision) await call("move", player, { decision: decision.id, choice: decision.choices[0].id }, id);
    }
    return (await call("getGame", ana, undefined, id)).result;
  });
  await call(
    "receiveMail",
    SECRET,
    "From: ana@example.org\r\nSubject: Re: Flamme Rouge\r\n\r\nr high, 9>5>low\r\n",
    `?to=${await mailed(/turn\+[\w.]+@[\w.]+/)}`,
  );
  // Set any earlier, quiet hours would hold her turn mail back when this is run at night.
  await call("changeMe", ana, { timeZone: "Europe/Paris", quietHours: { from: 22, to: 7 } });
  for (const name of ["exportGame", "getStory", "listMessages", "getBoard", "getBoardPng"])
    await call(name, ana, undefined, id);
  const { decisions } = await call("getDebrief", ana, undefined, id);
  for (const name of ["getAdvice", "getPastView"])
    await call(name, ana, undefined, id, `?decision=${decisions.at(-1).decision}`);
  await eventually(
    async () => ((await (await fetch(`${url}/v1/games/${id}/ratings`)).json()) as Answer).counted,
  );
  await call("getGameRatings", null, undefined, id);
  await call("getProfile", ana, undefined, bo.player.id);
  await call("getLeaderboard", null, undefined, "?ruleset=flamme-rouge");
  await call("listEvents", ana, undefined, id, "?after=1&limit=5");
  await call("getOEmbed", null, undefined, `?url=${url}/games/${id}`);
  const rematch = await call("rematch", ana, { clock: { seconds: 3600 } }, id);
  await call("getRematch", ana, undefined, id);
  await call("cancelGame", ana, undefined, rematch.id);

  await call("rideDaily", ana, { ruleset: "flamme-rouge" });
  await call("listDailyRide", ana, { ruleset: "flamme-rouge", listed: true });
  await eventually(async () => {
    const { id: ride, you, result } = await call("rideDaily", ana, { ruleset: "flamme-rouge" });
    const { decision } = you;
    if (decision) await call("move", ana, { decision: decision.id, choice: decision.choices[0].id }, ride);
    return result;
  });
  await eventually(async () => {
    const { champion, finishers }: Answer = await (
      await fetch(`${url}/v1/daily?ruleset=flamme-rouge`)
    ).json();
    return champion && finishers;
  });
  for (const name of ["getDaily", "listMyRides"]) await call(name, ana, undefined, "?ruleset=flamme-rouge");

  const keptSeats = [{ kind: "me" }, { kind: "invite", player: bo.player.id }];
  const kept = (await call("createGame", ana, { ...RACE, seats: keptSeats })).id;
  await call("changeGame", ana, { name: "Sunday classic", clock: { seconds: 86_400 } }, kept);
  await call("getSetup", bo.token, undefined, kept);
  await call("declineSeat", bo.token, undefined, kept);
  await call("cancelGame", ana, undefined, kept);

  const ada = await call("createPlayer", null, { name: "Ada" });
  await call("declareProgram", ada.token, {
    listing: { description: "Saves its high cards for the last climb.", rulesets: ["flamme-rouge"] },
  });
  await call("listPrograms", null, undefined, "?ruleset=flamme-rouge");
  const withAda = [{ kind: "me" }, { kind: "invite", player: ada.player.id }, { kind: "invite" }];
  const awaited = (await call("createGame", ana, { ...RACE, seats: withAda })).id;
  await call("seatBot", ana, { seat: 1, level: "steady" }, awaited);
  await call("cancelGame", ana, undefined, awaited);

  const open = (await call("createGame", ana, { ...RACE, ...seats("me", "open", "open") })).id;
  await eventually(async () => (await (await fetch(`${url}/v1/games`)).text()).includes(open));
  await call("joinGame", bo.token, {}, open);
  for (const name of [
    "listGames",
    "listMyGames",
    "getMe",
    "getMyData",
    "listTokens",
    "listWebhooks",
    "listRulesets",
    "getHealth",
  ])
    await call(name, ana);
  await call("leaveGame", bo.token, undefined, open);
  await call("startGame", ana, undefined, open);
  await call("resign", ana, undefined, open);
  const found = (await call("findGame", bo.token, { ruleset: "flamme-rouge", pace: "live" })).id;
  await call("waitInLobby", bo.token, undefined, found);
  await call("getRuleset", null, undefined, "flamme-rouge");
  await call("checkCourse", null, { tiles: "a L u" }, "flamme-rouge");
  await call(
    "generateCourse",
    null,
    { kind: "hilly", sets: ["base", "peloton"], teams: 6, seed: 1 },
    "flamme-rouge",
  );
  await call(
    "analyse",
    null,
    { course: { tiles: "aLu" }, riders: [{ id: "a", square: 4, lane: 0, card: 9 }] },
    "flamme-rouge",
  );
  await call("getProblem", null, undefined, "illegal-choice");
  await eventually(async () => examples.onGameOver);
  await call("listDeliveries", ana, undefined, hook.id, "?limit=2");
  await call("deleteWebhook", ana, undefined, hook.id);
  await call("revokeToken", ana, undefined, token.id);
  await call("signOut", phone.token);
  await call("signOutEverywhere", ana);
  await call("removeSeatedPlayer", SECRET, undefined, id, 0);
  await call("rebuildRatings", SECRET, undefined, "flamme-rouge");
  await call("getRatingsRebuild", SECRET, undefined, "flamme-rouge");
  await call("removeGame", SECRET, undefined, id);
  await call("deleteMe", bo.token);
  await call("removePlayer", SECRET, undefined, bo.player.id);

  const club = await walkThroughClub(call, receiver, () => eventually(async () => examples.onSeasonOver));
  await call("removeClub", SECRET, undefined, club);
}

export async function recordExamples(): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), "gruppetto-"));
  const receiver = createServer(async (request, response) => {
    const payload: Answer = await json(request);
    examples[`on.${payload.type}`.replace(/\.(.)/g, (_, first) => first.toUpperCase())] ??= {
      request: payload,
    };
    response.end();
  }).listen(0, "127.0.0.1");
  const env = {
    PATH: process.env.PATH,
    MAIL_DELAY_SECONDS: "0",
    MAIL_INBOUND_SECRET: SECRET,
    OPERATOR_SECRET: SECRET,
    WEBHOOKS_ALLOW_LOOPBACK: "on",
  };
  const server = spawn(process.execPath, [CLI, "--port", "0", "--data", data], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const url = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
    const hook = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
    await walkThrough(url, hook);
    examples.getOpenApi = {
      status: 200,
      response: { openapi: "3.1.0", info: { title: "Gruppetto", version: "1" } },
    };
    const text = JSON.stringify(examples, null, 1)
      .replaceAll(hook, "https://bot.example.org/hook")
      .replaceAll(url, "https://races.example.org");
    writeFileSync(join(ROOT, "schema", "examples.json"), `${text}\n`);
  } finally {
    receiver.close();
    server.kill();
    await once(server, "close");
    rmSync(data, { recursive: true });
  }
}
