import { setTimeout as sleep } from "node:timers/promises";
import { playAnswer } from "../../cli/program/answer.ts";
import { Program } from "../../cli/program/program.ts";
import { CONNECTIONS, call, drive, send } from "./load.ts";
import { BUILT, spawnServer } from "./npm-start.ts";

// Two ways for a field of the arena to race on a server. Each gives `ride(count)`, which gives the seconds taken, and `stop`.

const BUILT_IN = ["novice", "steady", "champion"];

const commandsIn = (entrants) => entrants.filter((entrant) => !BUILT_IN.includes(entrant));

/** Commands come first in a field, so that the host is one of them. */
function newRace({ ruleset, entrants }) {
  const seats = entrants.map((entrant, seat) =>
    BUILT_IN.includes(entrant) ? { kind: "bot", level: entrant } : { kind: seat === 0 ? "me" : "open" },
  );
  return { ruleset, seats, clock: null };
}

const newToken = async (url) => (await call(`${url}/v1/players`, { body: { name: "Bot" } })).token;

/** Each command under `gruppetto connect`, as its author would run it. All races start together, so that it is never idle. */
export async function withConnect(url, field) {
  const players = [];
  for (const command of commandsIn(field.entrants)) {
    const token = await newToken(url);
    const args = ["connect", "--url", url, command];
    players.push({ token, run: spawnServer(args, { GRUPPETTO_TOKEN: token }, { command: BUILT }) });
  }
  const [host, ...guests] = players;
  const finished = () => host.run.output().match(/Finished /g)?.length ?? 0;
  const startRace = async () => {
    const { id } = await call(`${url}/v1/games`, { token: host.token, body: newRace(field) });
    for (const { token } of guests) await send(`${url}/v1/games/${id}/join`, { token, body: {} });
  };
  return {
    async ride(count) {
      const [start, goal] = [performance.now(), finished() + count];
      await drive(Array(CONNECTIONS).fill(startRace), count);
      while (finished() < goal) {
        const fault = players.find(({ run }) => /failed in|Could not/.test(run.output()));
        if (fault) throw new Error(fault.run.output());
        await sleep(20);
      }
      return (performance.now() - start) / 1000;
    },
    stop: () => Promise.all(players.map(({ run }) => run.stop())),
  };
}

/** A player whose program is kept running, and takes one question at a time. */
async function newPlayer(url, command) {
  const program = new Program(command, { timeLimit: 60, startLimit: 60, verbose: false });
  let queue = Promise.resolve();
  const ask = (line) => {
    queue = queue.then(() => program.ask(line));
    return queue;
  };
  return { token: await newToken(url), program, ask };
}

async function raceWithEveryToken(url, field, players) {
  let line = "";
  let view = null;
  const request = async (path, { token }, body) => {
    line = (await send(`${url}/v1/games${path}`, { token, body })).text;
    view = JSON.parse(line);
    return view.you.decision?.id;
  };
  await request("", players[0], newRace(field));
  const path = `/${view.id}`;
  for (const player of players.slice(1)) await request(`${path}/join`, player, {});
  while (view.status === "racing") {
    const { seat, decision } = view.you;
    if (decision) {
      await playAnswer(await players[seat].ask(line), decision, {
        act: (action) => request(`${path}/actions`, players[seat], { action }),
        move: (choice) => request(`${path}/moves`, players[seat], { decision: decision.id, choice }),
      });
    } else {
      const next = players.find((_, at) => view.seats[at].waiting);
      if (!next) await sleep(20);
      await request(path, next ?? players[0]);
    }
  }
}

/** The quickest client that we can write. It holds every seat's token, so each answer tells it whose turn it is, and it polls only for built-in bots. */
export async function withOneClient(url, field) {
  const players = await Promise.all(commandsIn(field.entrants).map((command) => newPlayer(url, command)));
  const jobs = Array(CONNECTIONS).fill(() => raceWithEveryToken(url, field, players));
  return {
    ride: (count) => drive(jobs, count),
    stop: () => Promise.all(players.map(({ program }) => program.stop())),
  };
}
