import { Agent, request } from "node:http";

export const CONNECTIONS = 16;

const agent = new Agent({ keepAlive: true });

/** A lighter client than `fetch`, which would take much of a small machine for itself. */
export function send(url, { token, body, headers } = {}) {
  return new Promise((resolve, reject) => {
    const all = {
      ...headers,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { "content-type": "application/json" }),
    };
    const sending = request(url, { agent, method: body ? "POST" : "GET", headers: all }, (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (chunk) => {
        text += chunk;
      });
      response.on("end", () =>
        response.statusCode < 400 ? resolve({ text, response }) : reject(new Error(`${url} gave ${text}`)),
      );
    });
    sending.on("error", reject).end(body && JSON.stringify(body));
  });
}

export const call = async (url, options) => JSON.parse((await send(url, options)).text);

/** Does `count` jobs, sixteen at a time. Job n is `jobs[n % length]`, and no job overlaps itself. It gives the seconds taken. */
export async function drive(jobs, count) {
  const idle = [...jobs];
  let left = count;
  const start = performance.now();
  const connection = async () => {
    while (left-- > 0) {
      const job = idle.shift();
      await job();
      idle.push(job);
    }
  };
  await Promise.all(Array.from({ length: Math.min(CONNECTIONS, jobs.length) }, connection));
  return (performance.now() - start) / 1000;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Starts a four-player Flamme Rouge game between new players, with the default clock. `move` makes one move in it. */
export async function newTable(url, options = {}) {
  const tokens = [];
  for (let seat = 0; seat < 4; seat++)
    tokens.push((await call(`${url}/v1/players`, { body: { name: `Seat ${seat}` } })).token);
  const seats = ["me", "open", "open", "open"].map((kind) => ({ kind }));
  let view = await call(`${url}/v1/games`, {
    token: tokens[0],
    body: { ruleset: "flamme-rouge", seats, options },
  });
  const path = `/v1/games/${view.id}`;
  for (const token of tokens.slice(1)) view = await call(`${url}${path}/join`, { token, body: {} });
  const table = {
    url,
    path,
    tokens,
    view: () => view,
    async move() {
      // A turn opens on a known decision in all but a few rounds, so most cost no read, as for a client with webhooks.
      const seat = view.you.decision ? view.you.seat : view.seats.findIndex(({ waiting }) => waiting);
      const { phase, stage, round, riders } = view.state;
      const isUsual = phase === "racing" && riders.every((rider) => rider.seat !== seat || rider.place);
      const usual = isUsual && { id: `${seat}-s${stage}-r${round}-rider`, choices: [{ id: "r" }] };
      const token = tokens[seat];
      const { id, choices } =
        view.you.decision ?? (usual || (await call(table.url + path, { token })).you.decision);
      view = await call(`${table.url}${path}/moves`, {
        token,
        body: { decision: id, choice: choices[0].id },
      });
    },
  };
  return table;
}
