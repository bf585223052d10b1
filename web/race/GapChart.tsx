import type { JSX } from "@solidjs/web";
import { createMemo } from "solid-js";
import { type Figure, toTenths } from "../../board/layout.ts";
import { edgeOf, inkOn, isPale, type Markup, svg } from "../../board/markup.ts";
import { TEXT_ATTRIBUTES } from "../../board/picture.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import { INK } from "../../board/scenery.ts";
import { stageWord } from "../../board/words.ts";
import type { Beat } from "../../schema/api/story.ts";
import type { View } from "../../schema/rulesets.ts";
import { gapsOf } from "../playback/beats.ts";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 240, 24, 60, 12, 22];

function drawGaps(cast: readonly Figure[], beats: readonly Beat[]): Markup {
  const gaps = gapsOf(cast, beats);
  const rounds = Math.max(1, (gaps[0]?.length ?? 1) - 1);
  const widest = Math.max(4, ...gaps.flat().map((gap) => gap ?? 0));
  const x = (index: number): number => toTenths(LEFT + (index * (WIDTH - LEFT - RIGHT)) / rounds);
  const y = (gap: number): number => toTenths(TOP + (gap * (HEIGHT - TOP - BOTTOM)) / widest);
  const ticks = (most: number, count: number): number[] =>
    Array.from({ length: most + 1 }, (_, value) => value).filter(
      (value) => value % Math.ceil(most / count) === 0,
    );

  const labels: { x: number; y: number }[] = [];
  const lines = cast.map(({ name, label, colour, ridingPose }, rider) => {
    const points =
      gaps[rider]?.flatMap((gap, index) => (gap === null ? [] : { x: x(index), y: y(gap) })) ?? [];
    const last = points.at(-1);
    if (!last) return null;
    const at = { x: last.x + 10, y: last.y };
    while (labels.some((other) => Math.abs(other.x - at.x) < 17 && Math.abs(other.y - at.y) < 11)) at.x += 6;
    labels.push(at);
    const path = `M${points.map((point) => `${point.x} ${point.y}`).join("L")}`;
    return svg`<g class="trace"><title>${name}</title><path d="${path}" ${isPale(colour) ? svg`stroke="${INK}"` : svg`class="halo"`} fill="none" stroke-width="3.4"/><path d="${path}" fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${ridingPose === "sprinting" ? "5 2" : 0}"/>
<rect x="${at.x - 8}" y="${at.y - 6}" width="16" height="12" rx="3" fill="${colour}" stroke="${edgeOf(colour)}" stroke-width=".5"/><text x="${at.x}" y="${at.y + 4}" fill="${inkOn(colour)}">${label}</text></g>`;
  });
  // The labels of a large pack stand side by side, and may need more than the margin.
  const width = Math.max(WIDTH, ...labels.map((label) => label.x + 10));
  return svg`<svg viewBox="0 0 ${width} ${HEIGHT}" role="img" aria-label="Each rider's gap to the leader over ${rounds} rounds. The widest was ${widest}." font-size="11" ${TEXT_ATTRIBUTES}>
${ticks(widest, 5).map((gap) => svg`<path class="post" d="M${LEFT} ${y(gap)}H${x(rounds)}" opacity=".2"/><text class="caption" x="10" y="${y(gap) + 4}">${gap}</text>`)}
${ticks(rounds, 14).map((index) => svg`<text class="caption" x="${x(index)}" y="${HEIGHT - 4}">${index}</text>`)}${lines.reverse()}</svg>`;
}

export function GapChart(props: { view: View; beats: Beat[]; stage: number }): JSX.Element {
  const beats = createMemo(() => props.beats);
  return (
    <section class="panel chart" aria-label="Gaps">
      <h2>
        How{" "}
        {props.view.state.stages.length > 1
          ? `${stageWord(props.view).toLowerCase()} ${props.stage}`
          : "the race"}{" "}
        went
      </h2>
      <p class="quiet">Steps behind the leader, round by round.</p>
      <div innerHTML={drawGaps(DRAWINGS[props.view.ruleset].figures(props.view), beats()).markup} />
    </section>
  );
}
