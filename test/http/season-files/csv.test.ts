import { expect, test } from "vitest";
import { csvDisposition, standingsCsv } from "../../../api/http/season-files/csv.ts";

const csvOf = (name) =>
  standingsCsv({
    raceDays: [{ day: 1 }, { day: 2 }],
    standings: [
      { rank: 2, player: { name }, days: [{ points: 2.5 }, null], adjustment: -4, points: -1.5, rose: -1 },
    ],
  });

test("the file has a byte order mark, a heading, and numbers that stay numbers", () => {
  expect(csvOf('Zoë "Z", 山')).toBe(
    '\ufeff"Rank","Name","Day 1","Day 2","Adjustment","Total","Rise or fall"\r\n2,"Zoë ""Z"", 山",2.5,,-4,-1.5,-1\r\n',
  );
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\u00a0=1", "\u3000＝1", "\u200b=1", "＋1", "－1", "＠a"])(
  "the name %j cannot run as a formula",
  (name) => expect(csvOf(name)).toContain(`2,"'${name}",`),
);

test("nor can what follows a semicolon, and other signs are left alone", () => {
  expect(csvOf("Ana; =1")).toContain(`"Ana;' =1"`);
  expect(csvOf("Jean-Luc; a=b")).toContain('"Jean-Luc; a=b"');
});

test.each([
  ['../Été "27"; x', "ete-27-x-standings.csv", "été-27-x-standings.csv"],
  ["春", "standings.csv", "春-standings.csv"],
])("the season %j gets a safe file name", (name, plain, full) => {
  expect(csvDisposition(name)).toBe(
    `attachment; filename="${plain}"; filename*=UTF-8''${encodeURIComponent(full)}`,
  );
});
