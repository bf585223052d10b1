import { STEPS_PER_LINE } from "../../../../board/close-up.ts";
import { html, inkOn, type Markup } from "../../../../board/markup.ts";
import type { Sketch, SketchStep, WeatherSpan } from "../../../rulesets/mail-blocks.ts";
import { borderOf, INK, LINE, SANS } from "./theme.ts";

/** The colour of numbers and terrain signs, dark enough to read on any terrain. */
const MARK = "#3a3d45";
/** A road with at least this many lanes has them drawn narrower, to keep it on the first screen. */
const MANY_LANES = 3;
/** How much of a name fits under one step on a phone. */
const LETTERS_PER_STEP = 3;

type Lane = SketchStep["lanes"][number];

function badgeStyle({ text, colour, isTarget }: NonNullable<Lane>): Markup {
  const isLong = text.length > 2;
  if (!isTarget)
    return html`class="bib" style="color:${inkOn(colour)};border-radius:7px${borderOf(colour)}${isLong ? ";font-size:9px;letter-spacing:-.5px" : ""}"`;
  return html`style="color:${INK};border:1px solid${isLong ? ";font-size:9px;font-weight:400" : ""}"`;
}

/** One cell for each run of steps that has the same weather; none if no step has any. A step takes `columns` columns. */
function drawWeather(steps: (SketchStep | null)[], weather: WeatherSpan[], columns: number): Markup[] {
  const spans = steps.map(
    (step) => (step && weather.find(({ from, to }) => from <= step.number && step.number <= to)) ?? null,
  );
  if (!spans.some(Boolean)) return [];
  return spans.flatMap((span, index) => {
    if (index > 0 && span === spans[index - 1]) return [];
    const end = spans.findIndex((other, later) => later > index && other !== span);
    const length = (end < 0 ? spans.length : end) - index;
    if (!span) return html`<td colspan="${length * columns}"></td>`;
    const { name, sign = "", fill } = span;
    const label = `${sign} ${name}`.trim();
    return html`<td colspan="${length * columns}" bgcolor="${fill}">${label.length <= length * LETTERS_PER_STEP ? label : sign}</td>`;
  });
}

function drawLine(steps: (SketchStep | null)[], { staggeredLanes: names, weather = [] }: Sketch): Markup {
  const width = Math.max(...steps.map((step) => step?.lanes.length ?? 0));
  // To stagger the lanes, each step is two columns wide.
  const span = names ? html` colspan="2"` : null;
  const cell = (step: SketchStep | null, row: number): Markup => {
    if (!step) return html`<td${span} class="quiet">…</td>`;
    // A narrower stretch keeps to the bottom of the road.
    const lane = row - (width - step.lanes.length);
    const badge = step.lanes[lane];
    if (badge === undefined) return html`<td${span}></td>`;
    if (badge) return html`<td${span} bgcolor="${badge.colour}" ${badgeStyle(badge)}>${badge.text}</td>\n`;
    return html`<td${span} bgcolor="${step.fill}">${lane % 2 === 0 ? step.mark : null}</td>`;
  };
  const lanes = Array.from({ length: width }, (_, row) => {
    const name = names
      ? html`<td class="quiet"${row % 2 === 1 ? span : null} align="left">${names[row] ?? ""}</td>`
      : null;
    return html`<tr align="center" style="height:${width >= MANY_LANES ? 18 : 24}px">${name}${steps.map((step) => cell(step, row))}</tr>\n`;
  });
  const numbers = Array.from(
    { length: STEPS_PER_LINE },
    (_, index) => html`<td${span}>${steps[index]?.number ?? null}</td>`,
  );
  const half = names ? html`<td></td>` : null;
  const spans = drawWeather(steps, weather, names ? 2 : 1);
  const forecast =
    spans.length > 0 ? html`<tr align="center" style="font-size:10px">${half}${spans}</tr>\n` : null;
  return html`<table role="presentation" class="road panel" width="100%" cellspacing="1" cellpadding="0" bgcolor="#ffffff"
style="table-layout:fixed;margin-top:4px;padding:1px 2px 3px;border:1px solid ${LINE};border-radius:8px;color:${MARK};font:700 11px/13px ${SANS};white-space:nowrap">
<tr class="quiet" align="center" style="font-size:10px;font-weight:400">${half}${numbers}${half}</tr>\n${lanes}${forecast}</table>\n`;
}

export function drawRoad(sketch: Sketch): Markup {
  return html`${sketch.lines.map((steps) => drawLine(steps, sketch))}`;
}
