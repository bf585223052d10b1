import { expect, test } from "vitest";
import { Table } from "../../../cli/arena/table.ts";
import { NewGame } from "../../../schema/rulesets.ts";
import { newPlayer, ok, playUntil, SHORT_COURSE } from "../../support/api.ts";

test.each([
  ["flamme-rouge", SHORT_COURSE],
  ["tour", { stages: [{ rows: "..............kF" }], riders: 1 }],
])(
  "in %s, the arena's view is the API's at every decision, but for ids and names",
  async (ruleset, options) => {
    const [host, ...players] = await Promise.all(["Host", "Entrant 1", "Entrant 2"].map(newPlayer));
    const request = { ruleset, options, seats: [{ kind: "invite" }, { kind: "invite" }], clock: null };
    const { id, invite } = await ok(host.post("/v1/games", request));
    for (const player of players) await ok(player.join(id, invite));
    const seen = [];
    for (let view = await players[0].view(id); view.status === "racing"; view = await players[0].view(id)) {
      const player = players[view.seats.findIndex(({ waiting }) => waiting)];
      seen.push(await player.view(id));
      await player.choose(id);
    }
    const { seed } = await ok(host.get(`/v1/games/${id}/export`));

    const entrants = [{ level: null }, { level: null }];
    const table = new Table({ game: NewGame.parse(request), entrants }, { id, seed, seating: [0, 1] });
    for (const view of seen) {
      const seats = view.seats.map((seat) => ({ ...seat, player: `entrant${seat.seat + 1}` }));
      const { seat, decision } = view.you;
      expect([table.nextSeat, JSON.parse(JSON.stringify(table.view(seat)))]).toEqual([
        seat,
        { ...view, seats },
      ]);
      table.controls(seat, decision.id).move(decision.choices[0].id);
    }
    expect(table.export()).toEqual(await ok(host.get(`/v1/games/${id}/export`)));
  },
);

test("a built-in rival appears in the arena's view as it does in the API's", async () => {
  const ana = await newPlayer("Entrant 1");
  const request = { ruleset: "flamme-rouge", seats: [{ kind: "me" }, { kind: "bot", level: "novice" }] };
  const { id } = await ok(ana.post("/v1/games", request));
  const { seats, you } = await playUntil(id, [ana], (view) => view.you.decision);
  const entrants = [{ level: null }, { level: "novice" }];
  const draw = { id, seed: "0".repeat(64), seating: [0, 1] };
  const view = new Table({ game: NewGame.parse(request), entrants }, draw).view(0);
  expect([{ ...view.seats[1], waiting: false, deadline: null }, view.you.hints]).toEqual([
    seats[1],
    you.hints,
  ]);
});
