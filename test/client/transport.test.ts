import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError, Gruppetto } from "../../client/index.ts";

const client = new Gruppetto("http://127.0.0.1", "token");

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Runs `call` against a stand-in for `fetch`, and gives its result or error, with the time of each request. */
async function outcomeOf(call, respond) {
  const start = Date.now();
  const sentAt = [];
  vi.stubGlobal("fetch", async (_, init) => respond(init, sentAt.push(Date.now() - start)));
  const outcome = call().catch((error) => error);
  await vi.runAllTimersAsync();
  return [await outcome, sentAt];
}

/** A response that comes a byte at a time, and breaks off if the request is aborted, as a real one does. */
function trickle(text, gapMs, signal) {
  const bytes = new TextEncoder().encode(text);
  const start = (stream) => {
    const timers = Array.from(bytes, (byte, index) =>
      setTimeout(
        () => {
          stream.enqueue(Uint8Array.of(byte));
          if (index === bytes.length - 1) stream.close();
        },
        gapMs * (index + 1),
      ),
    );
    signal.addEventListener("abort", () => {
      timers.forEach(clearTimeout);
      stream.error(signal.reason);
    });
  };
  return new Response(new ReadableStream({ start }));
}

const refusal = (status, headers) => Response.json({ status, detail: "No." }, { status, headers });

test("a download may take minutes, while data keeps coming", async () => {
  const slowly = ({ signal }) => trickle('{"name":"Zoë 🚴"}', 29_000, signal);
  expect(await outcomeOf(() => client.export("id"), slowly)).toEqual([{ name: "Zoë 🚴" }, [0]]);
});

test("a download that stalls for 30 seconds times out", async () => {
  const [error] = await outcomeOf(
    () => client.export("id"),
    ({ signal }) => trickle("{}", 31_000, signal),
  );
  expect(error.name).toBe("TimeoutError");
});

test("a read is sent five times, ever more slowly, and a proxy's error page becomes a problem", async () => {
  const [error, sentAt] = await outcomeOf(
    () => client.me(),
    () => new Response("<h1>Down</h1>", { status: 502 }),
  );
  expect(error).toBeInstanceOf(ApiError);
  expect([error.message, sentAt]).toEqual(["The server answered 502.", [0, 250, 750, 1750, 3750]]);
});

test.each([
  ["a short Retry-After", () => refusal(429, { "retry-after": "3" }), [0, 3000]],
  ["a long Retry-After", () => refusal(429, { "retry-after": "31" }), [0]],
  ["a server error", () => refusal(500), [0]],
  ["a lost connection", () => Promise.reject(new TypeError("fetch failed")), [0]],
])(
  "a POST that is unsafe to repeat is resent only if briefly rate-limited: %s",
  async (_, fail, expected) => {
    const respond = (_init, count) => (count === 1 ? fail() : Response.json({}));
    const [, sentAt] = await outcomeOf(() => client.call("POST", "/players", { body: {} }), respond);
    expect(sentAt).toEqual(expected);
  },
);

test("a Retry-After may be a date, and one that cannot be read counts as none", async () => {
  vi.setSystemTime(0);
  const waits = ["Thu, 01 Jan 1970 00:00:07 GMT", "soon"];
  const respond = (_, sent) =>
    sent > 2 ? Response.json({}) : refusal(429, { "retry-after": waits[sent - 1] });
  expect(await outcomeOf(() => client.me(), respond)).toEqual([{}, [0, 7000, 7500]]);
});
