import { html, type Markup } from "../../board/markup.ts";
import { drawName } from "../../board/seat-names.ts";
import type { DayScore, Standings } from "../../schema/api/season.ts";

const pointsText = (points: number): string => `${Math.round(points * 100) / 100}`;

function movement(rose: number | null): Markup | null {
  if (!rose) return null;
  const [way, arrow] = rose > 0 ? ["up", "▲"] : ["down", "▼"];
  return html`<span class="${way}" role="img" aria-label="${way} ${Math.abs(rose)}">${arrow}${Math.abs(rose)}</span>`;
}

function scoreText(score: DayScore | null | undefined): string {
  if (!score) return "–";
  return score.counted ? pointsText(score.points) : `(${pointsText(score.points)})`;
}

export function progressOf({ status, raceDays }: Standings): string {
  const day = raceDays.filter(({ startedAt }) => startedAt).length;
  if (status === "finished") return "Final standings";
  if (status === "cancelled") return "Cancelled";
  return day > 0 ? `Day ${day} of ${raceDays.length}` : "Before the start";
}

/** The total comes before the days, so that a narrow column shows it without scrolling. */
export function standingsTable({ standings, raceDays }: Standings): Markup {
  if (standings.length === 0) return html`<p class="notice">Nobody has entered.</p>`;
  const days = raceDays.filter(({ startedAt }) => startedAt);
  const isAdjusted = standings.some(({ adjustment }) => adjustment);
  const dayHeads = days.map(
    ({ day, courses, final }) =>
      html`<th title="${courses.join(", ")}">${final ? "Final" : `Day ${day}`}</th>`,
  );
  const rows = standings.map(
    (row) =>
      html`<tr><td>${days.length > 0 ? row.rank : null}${movement(row.rose)}</td><th scope="row">${drawName(row.player)}</th><td><b>${pointsText(row.points)}</b></td>${days.map(
        ({ day }) => html`<td>${scoreText(row.days[day - 1])}</td>`,
      )}${isAdjusted ? html`<td>${row.adjustment > 0 ? "+" : ""}${row.adjustment ? pointsText(row.adjustment) : ""}</td>` : null}</tr>`,
  );
  return html`<table><thead><tr><th>Rank</th><th>Name</th><th>Points</th>${dayHeads}${isAdjusted ? html`<th>Adjusted</th>` : null}</tr></thead><tbody>${rows}</tbody></table>`;
}
