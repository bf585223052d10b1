// Plays a race of each game against the house bots: node examples/bot.ts http://127.0.0.1:8787
import { type Decision, Gruppetto } from "gruppetto/client";

/** The choice with the highest score; of equals, the first. */
function best<Choice extends { id: string }>(choices: Choice[], score: (choice: Choice) => number): string {
  return choices.reduce((top, choice) => (score(choice) > score(top) ? choice : top)).id;
}

/** A choice's `data` says what it does, so a bot needs no rules. The first choice is always an ordinary one. */
function choose(decision: Decision): string {
  switch (decision.kind) {
    case "card": // Flamme Rouge: go far, and waste nothing on a climb.
      return best(decision.choices, ({ data }) => (data.type === "card" ? data.square - data.value / 10 : 0));
    case "effort": // tour.: sprint whenever he may.
      return best(decision.choices, ({ data }) => Number(data.effort === "sprint"));
    case "move": // tour.: points, then ground, then shelter, and no risk.
      return best(
        decision.choices,
        ({ data }) => data.points + data.steps + Number(data.sheltered) - 9 * data.barges,
      );
    default:
      return best<{ id: string }>(decision.choices, () => 0);
  }
}

const api = await Gruppetto.signUp(process.argv[2] ?? "http://127.0.0.1:8787", "Example bot");
const seats = [{ kind: "me" as const }, { kind: "bot" as const }];
await api.createGame({ ruleset: "flamme-rouge", seats });
await api.createGame({ ruleset: "tour", seats, options: { pace: "turns", riders: 1 } });

// One conditional request covers every game. It is this quick only because the rivals are bots.
for await (const games of api.watchGames({ everyMs: 50 })) {
  for (const { id } of games.filter((game) => game.myTurn)) {
    let view = await api.view(id);
    while (view.you?.decision) view = await api.move(id, view.you.decision.id, choose(view.you.decision));
  }
  if (games.length === 2 && games.every(({ status }) => status === "finished")) {
    for (const { ruleset, seats, winner } of games)
      console.log(`${ruleset}: ${seats[winner ?? 0]?.name} wins`);
    break;
  }
}
