import { stringify } from "csv-stringify/sync";
import type { Standings } from "../../../schema/api/season.ts";

// A season's standings for a spreadsheet.

/**
 * Where a spreadsheet may take text for a formula: before a sign, also a full-width one, and past any blanks or quotes.
 * Where lists are written with semicolons, it begins a cell after each of those too.
 */
const FORMULA_START = /(?<=^|;)(?=[\s"\p{Default_Ignorable_Code_Point}]*[-=+@＝＋－＠﹦﹢﹣﹫−])/gu;

const asText = (text: string): string => text.replace(FORMULA_START, "'");

/** A day with no result is empty. Text is always quoted, and numbers never are. */
export function standingsCsv({ raceDays, standings }: Pick<Standings, "raceDays" | "standings">): string {
  // A name can say anything, so programs are marked in a column of their own.
  const hasPrograms = standings.some(({ player }) => player.program);
  const head = [
    "Rank",
    "Name",
    ...raceDays.map(({ day }) => `Day ${day}`),
    "Adjustment",
    "Total",
    "Rise or fall",
    ...(hasPrograms ? ["Kind"] : []),
  ];
  const rows = standings.map(({ rank, player, days, adjustment, points, rose }) => [
    rank,
    asText(player.name),
    ...days.map((score) => score?.points),
    adjustment,
    points,
    rose,
    ...(hasPrograms ? [player.program ? "program" : "person"] : []),
  ]);
  // Without the byte order mark, Excel does not read the file as UTF-8.
  return stringify([head, ...rows], { bom: true, record_delimiter: "windows", quoted_string: true });
}

/** A `Content-Disposition` whose file name has only letters, digits and hyphens. The plain one is for clients that read no other. */
export function csvDisposition(seasonName: string): string {
  const fileName = (words: string[] | null): string => `${[...(words ?? []), "standings"].join("-")}.csv`;
  const name = seasonName.toLowerCase();
  const plain = fileName(
    name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/[a-z\d]+/g),
  );
  const full = fileName(name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu));
  return `attachment; filename="${plain}"; filename*=UTF-8''${encodeURIComponent(full)}`;
}
