import type { Payload } from "../../../schema/api/webhooks.ts";
import { markedName } from "../../../schema/program-mark.ts";
import { listOf } from "../../../schema/words.ts";

/** A game's news for a chat. `plain` makes a user's text harmless in the receiver's markup. */
export function gameSentence(
  payload: Exclude<Payload, { type: "ping" }>,
  plain: (text: string) => string,
): string {
  const { game, url } = payload.data;
  const who = (seat: number | null): string => {
    const { name, kind, program } = game.seats[seat ?? -1] ?? {};
    return kind === "bot" ? `the computer's ${name}` : markedName({ name: plain(name ?? ""), program });
  };
  const race = `${plain(game.title)} (${listOf(game.seats.flatMap(({ seat, name }) => (name ? who(seat) : [])))})`;
  switch (payload.type) {
    case "turn.started":
      return `Your turn, ${who(game.seat)}, in ${race}: ${url}`;
    case "round.played":
      return `Round ${payload.data.round} has been ridden in ${race}: ${url}`;
    case "game.over":
      return `${race} ${game.winner === null ? "was called off" : `was won by ${who(game.winner)}`}: ${url}`;
  }
}
