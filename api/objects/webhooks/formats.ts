import type { Payload, Webhook } from "../../../schema/api/webhooks.ts";
import { listOf } from "../../../schema/words.ts";

/** `plain` makes a user's text harmless in the receiver's markup. */
function sentenceOf(payload: Payload, plain: (text: string) => string): string {
  if (payload.type === "ping") return "Gruppetto can reach this channel.";
  const { game, url } = payload.data;
  const who = (seat: number | null): string => {
    const { name, kind } = game.seats[seat ?? -1] ?? {};
    return kind === "bot" ? `the computer's ${name}` : plain(name ?? "");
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

/** A zero-width space after the mark that would begin a mention or a link. */
const defused = (text: string): string => text.replace(/[@#:]/g, "$&\u200b");

const SLACK_ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

export function bodyOf(payload: Payload, format: Webhook["format"]): object {
  switch (format) {
    case "json":
      return payload;
    case "discord":
      return {
        content: sentenceOf(payload, (text) => defused(text).replace(/[\\*_~`|<>[\]()]/g, "\\$&")),
        allowed_mentions: { parse: [] },
      };
    case "slack":
      return {
        text: sentenceOf(payload, (text) =>
          defused(text).replace(/[&<>]/g, (mark) => SLACK_ENTITIES[mark] ?? ""),
        ),
        mrkdwn: false,
      };
  }
}
