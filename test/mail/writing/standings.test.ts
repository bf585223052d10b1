import { expect, test } from "vitest";
import { toMail } from "../../../api/mail/writing/envelope.ts";
import { standingsLetter } from "../../../api/mail/writing/standings.ts";
import { standingsReport } from "../../../api/objects/club/season/report.ts";

const recipient = { site: "http://localhost", timeZone: "Asia/Tokyo", domain: "localhost" };

function mailFor(
  playerId,
  { members, days, nameOf = (index) => `Rider ${index}`, points = 4, status = "racing" },
) {
  const season = {
    id: "s",
    name: "Spring",
    club: { name: "Les Rouleurs" },
    status,
    raceDays: Array.from({ length: days + 1 }, (_, index) => ({
      day: index + 1,
      startsAt: "2027-03-29T18:00:00.000Z",
      endedAt: index < days ? "2027-03-01T18:00:00.000Z" : null,
    })),
    standings: Array.from({ length: members }, (_, index) => ({
      rank: index + 1,
      player: { id: `p${index}`, name: nameOf(index) },
      points: 2_000 - index,
      days: [...Array.from({ length: days }, (_, day) => ({ points, place: 2, counted: day > 0 })), null],
      adjustment: index === 1 ? -2 : 0,
      rose: index % 2 ? -1 : 3,
    })),
  };
  const letter = standingsLetter(standingsReport(season, days, playerId), recipient);
  return toMail({}, { email: "ana@example.org", site: recipient.site }, letter);
}

test("it has her own line, each day's points, rises and falls, and the next date in her time zone", () => {
  const { subject, text } = mailFor("p1", { members: 3, days: 2 });
  expect(subject).toBe("Spring: the standings after day 2 · Les Rouleurs");
  expect(text).toContain(
    "You are 2nd of 3, down 1, with 1999 points. On day 2 you were 2nd at your table, for 4 points.",
  );
  expect(text).toContain(
    "* 1st Rider 0: 2000 points, up 3. By day: (4), 4\n* 2nd Rider 1, you: 1999 points, down 1. By day: (4), 4; adjusted by -2",
  );
  expect(text).toMatch(/Race day 3 starts on Tuesday,? 30 March at 03:00 \(Asia\/Tokyo time\)/);
});

test("a cancelled season has no next day and no winner", () => {
  const { text } = mailFor("p0", { members: 2, days: 1, status: "cancelled" });
  expect(text).toContain("The season was cancelled");
  expect(text).not.toMatch(/Race day 2|wins/);
});

test("in the largest club it has the leaders and her neighbours, as text, well within what Gmail shows", () => {
  const nameOf = (index) => `<b>${index}`.padEnd(60, "山");
  const { text, html } = mailFor("p700", { members: 1_000, days: 51, nameOf, points: 9_999.99 });
  const ranks = Array.from(text.matchAll(/^\* (\d+)/gm), ([, rank]) => Number(rank));
  expect(ranks.slice(18)).toEqual([19, 20, 700, 701, 702]);
  expect(html).not.toContain("<b>700");
  expect(Buffer.byteLength(text + html)).toBeLessThan(60_000);
});
