import type { ClubPayload } from "../../../schema/api/club-webhooks.ts";
import type { Standing } from "../../../schema/api/season.ts";
import { markedName, type Named } from "../../../schema/program-mark.ts";
import { counted, listOf, ordinal } from "../../../schema/words.ts";
import { riseText, someOf, winnersText } from "../../mail/writing/season-words.ts";

// A season's news for a club's chat: a sentence, as many lines as there is room for, and a link.

type Plain = (text: string) => string;

/** Discord refuses a longer message. */
const MOST_CHARACTERS = 2_000;
const MOST_LINES = 20;

const who = ({ name, program }: Named, plain: Plain): string => markedName({ name: plain(name), program });

function fitted(lead: string, lines: readonly string[], url: string): string {
  for (let shown = Math.min(lines.length, MOST_LINES); ; shown--) {
    const rest = shown < lines.length ? [`… and ${lines.length - shown} more`] : [];
    const message = [lead, ...lines.slice(0, shown), ...rest, url].join("\n");
    if (message.length <= MOST_CHARACTERS || shown === 0) return message;
  }
}

/** A rank is an ordinal, as Discord would number a line that starts "1." afresh, and so part those who are level. */
function lineOf(
  { rank, player, points, rose }: Pick<Standing, "rank" | "player" | "points" | "rose">,
  plain: Plain,
): string {
  const rise = riseText(rose);
  return `${ordinal(rank)} ${who(player, plain)}, ${counted(points, "point")}${rise ? ` (${rise})` : ""}`;
}

/** `plain` makes a user's text harmless in the receiver's markup. No line begins with such text, where it could start a list. */
export function seasonMessage({ type, data }: Exclude<ClubPayload, { type: "ping" }>, plain: Plain): string {
  const season = plain(data.season.name);
  if (type === "day.started") {
    const courses = someOf(data.courses.map(plain), "course");
    const tables = data.tables.map(
      ({ table, players }) => `Table ${table}: ${listOf(players.map((player) => who(player, plain)))}`,
    );
    const lead = `Race day ${data.day} of ${season}${data.final ? ", the final," : ""} has started on ${courses}.`;
    return fitted(lead, tables, data.url);
  }
  const standings = data.standings.map((standing) => lineOf(standing, plain));
  if (type === "day.ended")
    return fitted(`Race day ${data.day} of ${season} has ended. The standings:`, standings, data.url);
  if (data.cancelled) return fitted(`The season ${season} was cancelled.`, [], data.url);
  const winners = winnersText(data.winners.map((player) => who(player, plain)));
  return fitted(`The season ${season} is over. ${winners}`, standings, data.url);
}
