import type { Webhook } from "../../../schema/api/webhooks.ts";
import type { AnyPayload } from "../../../schema/tables/common/webhooks.ts";
import { gameSentence } from "./game-sentences.ts";
import { seasonMessage } from "./season-sentences.ts";

/** `plain` makes a user's text harmless in the receiver's markup. */
function sentenceOf(payload: AnyPayload, plain: (text: string) => string): string {
  switch (payload.type) {
    case "ping":
      return "Gruppetto can reach this channel.";
    case "turn.started":
    case "round.played":
    case "game.over":
      return gameSentence(payload, plain);
    case "day.started":
    case "day.ended":
    case "season.over":
      return seasonMessage(payload, plain);
  }
}

/** A zero-width space after the mark that would begin a mention or a link. */
const defused = (text: string): string => text.replace(/[@#:]/g, "$&\u200b");

const SLACK_ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

export function bodyOf(payload: AnyPayload, format: Webhook["format"]): object {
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
