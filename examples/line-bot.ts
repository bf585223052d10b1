// A bot for both games. It reads a view on each line, and answers with a line.
//   gruppetto arena --ruleset flamme-rouge --races 200 "node line-bot.ts" novice
//   GRUPPETTO_TOKEN=... gruppetto connect --url http://127.0.0.1:8787 "node line-bot.ts"
import { createInterface } from "node:readline";
import type { Decision, View } from "gruppetto/client";

type Choice = Decision["choices"][number];

/** A choice's `data` says what it does, so a bot needs no rules. */
function score({ data }: Choice): number {
  switch (data.type) {
    case "card": // Flamme Rouge: go far, and waste nothing on a climb.
      return data.square - data.value / 10;
    case "effort": // tour.: sprint whenever he may.
      return Number(data.effort === "sprint");
    case "move": // tour.: points, then ground, then shelter, and no risk.
      return data.points + data.steps + Number(data.sheltered) - 9 * data.barges;
    default: // Of equals the first is taken, and it is always an ordinary choice.
      return 0;
  }
}

/** Any action ids, and then a choice id. */
function answer({ you }: View): string {
  const choices: Choice[] = you?.decision?.choices ?? [];
  const choice = choices.reduce((best, other) => (score(other) > score(best) ? other : best));
  // Flamme Rouge: always draw for the Rouleur first, and so never be asked.
  const isUnset = you?.actions.some(({ id, data }) => id === "first-r" && !data.active);
  return isUnset ? `first-r ${choice.id}` : choice.id;
}

// Stdout is for answers alone. Print anything else with console.error.
for await (const line of createInterface({ input: process.stdin })) console.log(answer(JSON.parse(line)));
