import { newPlayer, ok, spectator } from "./api.ts";

export const LISTING = { description: "Attacks on every climb.", rulesets: ["flamme-rouge"] };

export const declare = (player, body = {}) => ok(player.post("/v1/me/program", body));

export async function listedProgram(name = "Ada", signUp = newPlayer, listing = LISTING) {
  const program = await signUp(name);
  await declare(program, { listing });
  return program;
}

/** Its entry in the list, which other tests' programs share. */
export async function listedAs({ id }, query = "") {
  const { programs } = await ok(spectator.get(`/v1/programs${query}`));
  return programs.find(({ player }) => player.id === id);
}

/** Asks for a race in which seat 1 is kept for a program, and any further seats are of these kinds. */
export const challenge = (host, program, kinds = [], more = {}) =>
  host.tryCreate([], {
    seats: [{ kind: "me" }, { kind: "invite", player: program.id }, ...kinds.map((kind) => ({ kind }))],
    ...more,
  });
