import { toTenths } from "../../../../board/layout.ts";
import { html, type Markup } from "../../../../board/markup.ts";
import { ASPHALT } from "../../../../board/scenery.ts";
import type { Profile } from "../../../rulesets/mail-blocks.ts";
import { INK, isNearWhite, layoutTable, QUIET, SANS } from "./theme.ts";

// The profile is one row of cells. A cell's bottom border is the ground, and what the cell holds stands on it.

/** On a longer course, several steps share a bar. */
const MOST_BARS = 80;
const GROUND_PX = 6;
const HIGHEST_PX = 26;
const STEEPEST_PX = 3;
/** The road's own colour would hardly show against the page. */
const FLAT = "#c9c4b5";
const NARROW = "#6b7080";
const SHOWN = "#fbefb4";
/** The share of the course that a number under the profile needs for itself. */
const NUMBER_SHARE = 0.07;

interface Bar {
  steps: number;
  pixels: number;
  fill: string;
  isShown: boolean;
  isNarrow: boolean;
  mark: string;
  /** One for each team that has a rider here. */
  teams: Profile["riders"];
}

function barsOf({ steps, riders, shown, narrow = [] }: Profile): Bar[] {
  const heights = steps.map(({ height }) => height);
  const lowest = Math.min(0, ...heights);
  const scale = Math.min(STEEPEST_PX, HIGHEST_PX / (Math.max(0, ...heights) - lowest || 1));
  const size = Math.ceil(steps.length / MOST_BARS);
  return Array.from({ length: Math.ceil(steps.length / size) }, (_, bar) => {
    const own = steps.slice(bar * size, (bar + 1) * size);
    const isHere = (step: number): boolean => Math.floor(Math.min(step, steps.length - 1) / size) === bar;
    const notable = own.find(({ mark }) => mark) ?? own.find(({ fill }) => fill !== ASPHALT);
    const here = riders
      .filter(({ step }) => isHere(step))
      .sort((a, b) => Number(b.isDown) - Number(a.isDown));
    return {
      steps: own.length,
      pixels: GROUND_PX + Math.round((Math.max(...own.map(({ height }) => height)) - lowest) * scale),
      fill: notable?.fill ?? FLAT,
      isShown: shown.some(isHere),
      mark: notable?.mark ?? "",
      isNarrow: narrow.some(isHere),
      teams: here.filter((rider) => here.find(({ colour }) => colour === rider.colour) === rider),
    };
  });
}

/** Joins bare neighbours that look alike, which keeps the mail small. */
function joined(bars: readonly Bar[]): Bar[] {
  const isBare = ({ mark, teams }: Bar): boolean => !mark && teams.length === 0;
  const looks = ({ pixels, fill, isShown, isNarrow }: Bar): string =>
    `${pixels} ${fill} ${isShown} ${isNarrow}`;
  const runs: Bar[] = [];
  for (const bar of bars) {
    const last = runs.at(-1);
    if (last && isBare(last) && isBare(bar) && looks(last) === looks(bar)) last.steps += bar.steps;
    else runs.push({ ...bar });
  }
  return runs;
}

const percent = (steps: number, length: number): string => `${toTenths((100 * steps) / length)}%`;

/** A white dot would not show on the page, so it is a ring. */
function drawRider({ colour, isDown }: Profile["riders"][number]): Markup {
  if (isNearWhite(colour)) return html`<div>${isDown ? "×" : "○"}</div>`;
  return html`<div style="color:${colour}">${isDown ? "×" : "●"}</div>`;
}

function drawBar({ steps, pixels, fill, isShown, isNarrow, mark, teams }: Bar, length: number): Markup {
  const dots = teams.map(drawRider);
  return html`<td width="${percent(steps, length)}"${isShown ? html` class="shown" bgcolor="${SHOWN}"` : null} style="border-bottom:${pixels}px solid ${isNarrow ? NARROW : fill}">${mark ? html`<div style="line-height:13px;text-shadow:none">${mark}</div>` : null}${dots}</td>\n`;
}

function drawNumbers({ steps: { length }, numbered }: Profile): Markup {
  const room = Math.ceil(length * NUMBER_SHARE);
  const starts = [0];
  for (const step of numbered)
    if (Math.min(step, length - room) - (starts.at(-1) ?? 0) >= room) starts.push(step);
  // A number too near the end is set against the edge.
  const edges = [...starts.map((step) => Math.min(step, length - room)), length];
  const cells = starts.map(
    (step, index) =>
      html`<td width="${percent((edges[index + 1] ?? length) - (edges[index] ?? 0), length)}"${step === edges[index] ? null : html` align="right"`}>${step}</td>`,
  );
  return layoutTable(html`<tr>${cells}</tr>`, `table-layout:fixed;font:10px/14px ${SANS}`);
}

function drawWeather({ steps: { length }, weather = [] }: Profile): Markup | null {
  if (weather.length === 0) return null;
  const drawGap = (steps: number): Markup | null =>
    steps > 0 ? html`<td width="${percent(steps, length)}"></td>` : null;
  const cells = weather.map(
    ({ from, to, name, sign = name, fill }, index) =>
      html`${drawGap(from - (weather[index - 1]?.to ?? -1) - 1)}<td width="${percent(to - from + 1, length)}" bgcolor="${fill}">${sign}</td>`,
  );
  return layoutTable(
    html`<tr align="center">${cells}${drawGap(length - 1 - (weather.at(-1)?.to ?? 0))}</tr>`,
    `table-layout:fixed;color:${INK};font:700 10px/15px ${SANS}`,
  );
}

export function drawProfile(profile: Profile): Markup {
  const bars = joined(barsOf(profile)).map((bar) => drawBar(bar, profile.steps.length));
  return html`<div class="quiet" role="img" aria-label="The whole course from the side, with the riders on it" style="margin-top:6px;color:${QUIET};white-space:nowrap">${layoutTable(
    html`<tr class="profile" valign="bottom">${bars}</tr>`,
    `table-layout:fixed;font:700 10px/6px ${SANS}`,
  )}${drawNumbers(profile)}${drawWeather(profile)}</div>\n`;
}
