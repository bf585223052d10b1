import { toTenths } from "../../board/layout.ts";
import { type Markup, svg } from "../../board/markup.ts";
import type { DebriefSummary } from "../../client/debrief.ts";
import { percent } from "./words.ts";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 200, 38, 22, 14, 34];
const MOST_TICKS = 8;
const GRID = [0, 0.25, 0.5, 0.75, 1];
/** A turning point's number stands this far from the line, and from any other of its round. */
const MARK_SPACING = 18;

/** Her chance round by round. With `won` the line ends at the result, one step after her last round. */
export function drawChances(
  { rounds, turningPoints }: Pick<DebriefSummary, "rounds" | "turningPoints">,
  won: boolean | null,
): Markup {
  const [first, last] = [rounds[0], rounds.at(-1)];
  if (!first || !last) return svg``;
  const span = last.round - first.round;
  const every = Math.max(1, Math.ceil(span / MOST_TICKS));
  const x = (round: number): number =>
    toTenths(LEFT + ((round - first.round) * (WIDTH - LEFT - RIGHT)) / (span + every));
  const y = (chance: number): number => toTenths(TOP + (1 - chance) * (HEIGHT - TOP - BOTTOM));
  const line = rounds.map(({ round, winChance }) => `${x(round)} ${y(winChance)}`).join("L");
  const [endX, endY] = [x(last.round + every), y(Number(won))];
  const ticks = Array.from(
    { length: Math.floor(span / every) + 1 },
    (_, index) => first.round + index * every,
  );

  const marks = turningPoints.map(({ round }, index) => {
    const chance = rounds.find((one) => one.round === round)?.winChance ?? 0;
    const stacked = turningPoints
      .slice(0, index + 1)
      .filter((other) => Math.abs(x(other.round) - x(round)) < MARK_SPACING);
    const at = y(chance) + (chance > 0.5 ? 1 : -1) * MARK_SPACING * stacked.length;
    return svg`<g class="mark"><path d="M${x(round)} ${y(chance)}V${at}"/><circle cx="${x(round)}" cy="${at}" r="8"/><text x="${x(round)}" y="${at + 4}">${index + 1}</text></g>`;
  });
  const result =
    won === null
      ? null
      : svg`<path class="line" d="M${x(last.round)} ${y(last.winChance)}L${endX} ${endY}" stroke-dasharray="3 4"/><circle class="dot" cx="${endX}" cy="${endY}" r="5"/><text class="result" x="${endX}" y="${y(0) + 17}">${won ? "Won" : "Lost"}</text>`;
  const peak = Math.max(...rounds.map(({ winChance }) => winChance));
  const ending = won === null ? "" : won ? " You won." : " You did not win.";
  const label = `Your chance began at ${percent(first.winChance)}, was ${percent(peak)} at best, and ${percent(last.winChance)} in your last round.${ending}`;

  return svg`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${label}" font-size="11" text-anchor="middle">
${GRID.map((chance) => svg`<path class="grid" d="M${LEFT} ${y(chance)}H${endX}"/><text x="${LEFT - 7}" y="${y(chance) + 4}" text-anchor="end">${100 * chance}%</text>`)}
${ticks.map((round) => svg`<text x="${x(round)}" y="${y(0) + 17}">${round === 0 ? "Start" : round}</text>`)}<text x="${(LEFT + endX) / 2}" y="${HEIGHT - 3}">Round</text>
<path class="area" d="M${x(first.round)} ${y(0)}L${line}V${y(0)}Z"/><path class="line" d="M${line}"/>
${rounds.map(({ round, winChance }) => svg`<circle class="dot" cx="${x(round)}" cy="${y(winChance)}" r="2.5"/>`)}${result}${marks}</svg>`;
}
