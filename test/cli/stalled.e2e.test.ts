import { once } from "node:events";
import { connect } from "node:net";
import { connectToHolder } from "../../cli/lock.ts";
import { concurrentTests, expect, onTestFinished } from "../support/concurrent.ts";
import { errorsIn, workerdOf } from "../support/npm-start.ts";
import { startServer } from "../support/server.ts";

const test = concurrentTests();

const post = (path, header) => `POST ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\n${header}\r\n\r\n`;
const HALF_A_BODY = `${post("/v1/players", "Content-Length: 100")}{"name":`;

/** Sends the start of a request and goes quiet. `answer` is all that comes back before the server hangs up. */
async function stall({ url, port }, text) {
  const socket = connect(Number(port), "127.0.0.1").on("error", () => {});
  onTestFinished(() => socket.destroy());
  let received = "";
  socket.on("data", (chunk) => {
    received += chunk;
  });
  const answer = new Promise((resolve) => socket.once("close", () => resolve(received)));
  await once(socket, "connect");
  socket.write(text);
  // By the time that it answers another request, the server has read this one.
  await (await fetch(`${url}/v1/health`)).text();
  return { socket, answer };
}

/** Signals the command alone, and waits until workerd has heard, which it shows by closing idle connections. */
async function beginStopping(server, signal) {
  const idle = await stall(server, "GET /v1/health HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n");
  server.stop(signal, { npmAlone: true });
  await idle.answer;
}

test("a body that stalls or trickles is answered with 408, on every kind of route", async () => {
  const server = await startServer({ env: { MAIL_INBOUND_SECRET: "s" } });
  const stalled = await Promise.all(
    [
      `${post("/v1/players", "Content-Length: 10000")}{`,
      HALF_A_BODY,
      `${post("/v1/players", "Transfer-Encoding: chunked")}1\r\n{\r\n`,
      `${post("/turn/key", "Content-Length: 100")}choice=`,
      `${post("/v1/mail/inbound", "Authorization: Bearer s\r\nContent-Length: 100")}Subject:`,
    ].map((text) => stall(server, text)),
  );
  const trickle = setInterval(() => stalled[0].socket.write(" "), 500);
  onTestFinished(() => clearInterval(trickle));
  for (const { answer } of stalled) expect(await answer).toMatch(/^HTTP\/1.1 408 .*problems\/body-timeout/s);
  expect(errorsIn((await server.stop("SIGKILL")).output)).toEqual([]);
});

test.each([
  ["half a body", (server) => stall(server, HALF_A_BODY)],
  ["half the headers", (server) => stall(server, "POST /v1/players HTTP/1.1\r\nHost: 127")],
  ["a frozen workerd", (server) => process.kill(workerdOf(server), "SIGSTOP")],
])("%s cannot keep the server from stopping", async (_, obstruct) => {
  const server = await startServer();
  await obstruct(server);
  expect(await server.stop("SIGTERM", { npmAlone: true })).toEqual({
    code: 0,
    output: expect.stringContaining("did not stop in 5 s"),
  });
  await startServer(server);
});

test("a silent caller on the lock cannot keep the server from stopping", async () => {
  const server = await startServer();
  (await connectToHolder(server.data)).on("error", () => {});
  expect((await server.stop("SIGTERM", { npmAlone: true })).code).toBe(0);
});

test("a stop through npm waits for an open request, and leaves no workerd behind one that stalls", async () => {
  const server = await startServer({ built: false });
  const [slow] = [await stall(server, HALF_A_BODY), await stall(server, HALF_A_BODY)];
  await beginStopping(server, "SIGTERM");
  slow.socket.write('"Ana"}'.padEnd(92));
  expect(await slow.answer).toMatch(/^HTTP\/1.1 201/);
  expect((await server.ended).output).toContain("did not stop");
  await startServer(server);
});

test("a second Ctrl-C does not wait for open requests", async () => {
  const server = await startServer();
  await stall(server, HALF_A_BODY);
  await beginStopping(server, "SIGINT");
  const { code, output } = await server.stop("SIGINT", { npmAlone: true });
  expect(code).toBe(0);
  expect(output).not.toContain("did not stop");
});
