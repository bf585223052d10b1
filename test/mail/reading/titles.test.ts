import { expect, test } from "vitest";
import { FIRST_LINE, LAST_LINE } from "../../../api/mail/marks.ts";
import { raceName } from "../../../api/mail/writing/race.ts";
import { judge, POSITIONS } from "../../support/replies.ts";
import { mailOf, reportOf } from "../writing/samples.ts";

const TITLES = [
  "7",
  "> 7",
  "say: 7",
  "resign",
  "7 wrote:",
  "From: a@b.c 7",
  `${FIRST_LINE} 7`,
  `${LAST_LINE} 7`,
  "מרוץ 7",
  "7 ".repeat(30),
];

const wrapped = (text) =>
  text
    .replace(/(.{1,36})(?: |$)/gm, "$1\n")
    .replace(/\n\n/g, "\n")
    .replace(/\n\[Gr/, "\n\n[Gr");

const QUOTES = {
  marked: ({ text }) => `On Fri, 4 Dec 2026 at 09:12, Gruppetto wrote:\n${text.replace(/^/gm, "> ")}`,
  outlook: ({ subject, text }) =>
    `From: Gruppetto <races@example.org>\nSent: 4 December 2026 09:12\nTo: Ana\nSubject: ${subject}\n\n${wrapped(text)}`,
  bare: ({ text }) => text,
};

const cases = TITLES.flatMap((title) => Object.keys(QUOTES).map((style) => [title, style]));

test.each(cases)("the title %j is not her words in a %s quote", (title, style) => {
  const report = reportOf(POSITIONS.hand);
  const quote = QUOTES[style](mailOf({ ...report, view: { ...report.view, title } }));
  expect(judge("hand", quote)).toMatchObject({ made: "", say: [], requests: [] });
  expect(judge("hand", `4\n\n${quote}`).made).toBe(judge("hand", "4").made);
});

test("only a title that was made up from the courses loses its capital in a sentence", () => {
  const titles = ["A tour of 3 stages", "A tour of Flanders"];
  expect(titles.map((title) => raceName({ title }))).toEqual(["a tour of 3 stages", "A tour of Flanders"]);
});
