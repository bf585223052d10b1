import type { Standing, Standings } from "../../../schema/api/season.ts";
import { markedName } from "../../../schema/program-mark.ts";
import { counted, ordinal } from "../../../schema/words.ts";
import type { Block, TableRow } from "../../rulesets/mail-blocks.ts";
import type { Letter } from "./envelope.ts";
import { INK, YELLOW } from "./html/theme.ts";
import { type Recipient, timeFor } from "./recipient.ts";
import { seasonLink } from "./season-table.ts";
import { riseText, winnersText } from "./season-words.ts";

// The letter that gives a club's member the standings after a race day.

/** All that the letter tells one member. The Club object makes it, and it is no larger for a large club. */
export interface StandingsReport extends Pick<Standings, "id" | "name" | "club" | "status"> {
  /** The day that has ended, and how many the season has. */
  day: number;
  raceDays: number;
  /** The number of members in the standings. */
  ranked: number;
  leaders: Standing[];
  /** Her own line and those beside it, where they are not among the leaders. */
  around: Standing[];
  /** Null if she is not in the standings. */
  own: Standing | null;
  /** Empty until the season is finished. */
  winners: string[];
  /** The first day that has yet to end, if the season goes on. */
  next: Pick<Standings["raceDays"][number], "day" | "final" | "startsAt" | "startedAt"> | null;
}

function headline({ name, status, day, raceDays, winners }: StandingsReport): string {
  return status === "finished"
    ? `${name} is over. ${winnersText(winners)}`
    : `Race day ${day} of ${raceDays} has ended in ${name}.`;
}

function ownText({ own, ranked, day, status }: StandingsReport): string {
  if (!own)
    return status === "racing"
      ? "You have not entered this season, and still can."
      : "You did not ride this season.";
  const [rise, score] = [riseText(own.rose), own.days[day - 1]];
  const place = `You are ${ordinal(own.rank)} of ${ranked}${rise ? `, ${rise},` : ""} with ${counted(own.points, "point")}.`;
  const result = score
    ? `On day ${day} you were ${ordinal(score.place)} at your table, for ${counted(score.points, "point")}.`
    : `You have no result on day ${day}.`;
  return `${place} ${result}`;
}

function nextText({ next, status }: StandingsReport, recipient: Recipient): string | null {
  if (!next) return status === "cancelled" ? "The season was cancelled, so no further day starts." : null;
  const day = `Race day ${next.day}${next.final ? ", the final," : ""}`;
  if (next.startedAt) return `${day} is under way.`;
  return next.startsAt
    ? `${day} starts on ${timeFor(recipient, next.startsAt)}.`
    : `${day} is about to start.`;
}

/** A season has too many days for a column each on a phone, so they are listed under the name. */
function daysText({ days, adjustment }: Standing, shown: number): string {
  const points = days
    .slice(0, shown)
    .map((score) => (!score ? "–" : score.counted ? score.points : `(${score.points})`));
  return `By day: ${points.join(", ")}${adjustment ? `; adjusted by ${adjustment > 0 ? "+" : ""}${adjustment}` : ""}`;
}

function tableOf(lines: readonly Standing[], { own }: StandingsReport, daysShown: number): Block {
  const nameOf = ({ player }: Standing): string =>
    `${markedName(player)}${player.id === own?.player.id ? ", you" : ""}`;
  const rows = lines.map((line): TableRow => {
    const { rank, points, rose } = line;
    const rise = rose
      ? ({ text: `${rose > 0 ? "▲" : "▼"}${Math.abs(rose)}`, signal: rose > 0 ? "green" : "red" } as const)
      : "";
    return {
      badge: { text: ordinal(rank), colour: rank === 1 ? YELLOW : INK },
      name: nameOf(line),
      detail: daysText(line, daysShown),
      cells: [rise, String(points)],
    };
  });
  const plain = lines.map((line) => {
    const rise = riseText(line.rose);
    return `${ordinal(line.rank)} ${nameOf(line)}: ${counted(line.points, "point")}${rise ? `, ${rise}` : ""}. ${daysText(line, daysShown)}`;
  });
  return { table: { caption: "Member", columns: ["Move", "Points"], rows }, plain };
}

function tableBlocks(report: StandingsReport): Block[] {
  const { leaders, around, ranked, day } = report;
  const lines = [...leaders, ...around];
  const daysShown = Math.max(day, ...lines.map(({ days }) => days.findLastIndex(Boolean) + 1));
  const notes = [
    lines.some(({ days }) => days.some((score) => score?.counted === false)) &&
      "Points in brackets are not among that member's best days.",
    lines.length < ranked && `The season's page has all ${ranked} members.`,
  ];
  return [
    ...(leaders.length > 0 ? [{ heading: "Standings" }, tableOf(leaders, report, daysShown)] : []),
    ...(around.length > 0 ? [{ heading: "Around you" }, tableOf(around, report, daysShown)] : []),
    ...notes.flatMap((text): Block[] => (text ? [{ text, tone: "quiet" }] : [])),
  ];
}

export function standingsLetter(report: StandingsReport, recipient: Recipient): Letter {
  const { id, name, club, status, day } = report;
  const [lead, own, next] = [headline(report), ownText(report), nextText(report, recipient)];
  return {
    subject: `${name}: ${status === "finished" ? "the final standings" : `the standings after day ${day}`} · ${club.name}`,
    preview: [lead, own],
    blocks: [
      { text: lead, tone: "lead" },
      { text: own },
      ...(next ? [{ text: next }] : []),
      ...tableBlocks(report),
      { links: [{ ...seasonLink(id, recipient), main: true }] },
      { text: `You get this as a member of ${club.name}.`, tone: "quiet" },
    ],
  };
}
