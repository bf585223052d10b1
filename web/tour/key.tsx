import type { Figure } from "../../board/layout.ts";
import { KERB } from "../../board/scenery.ts";
import { fatigueOf, JERSEYS, jerseyLook } from "../../board/tour/drawing.ts";
import { hasJerseys } from "../../board/tour/standings.ts";
import { drawDice, pieceOfRoad } from "../../board/tour/summary.ts";
import { drawAlone, drawTargetAlone, drawVignette, riderAt } from "../../board/vignette.ts";
import type { View } from "../../schema/tour/contract.ts";
import type { Terrain } from "../../schema/tour/course.ts";
import { JERSEY_RULES } from "../../schema/tour/jerseys.ts";
import type { Rider } from "../../schema/tour/rider.ts";
import { drawn, featureEntries, type KeyEntry, type KeyMaker } from "../learn/key-entry.tsx";
import { Heart, Ratings } from "./Ratings.tsx";

const PRINTED = { sprint: 3, mountain: 2, power: 4, resilience: 3 };

/** Each heart, with the resilience of a rider who has it. */
const HEARTS: readonly [Rider["heart"], number, string, string][] = [
  [
    "green",
    1,
    "Green heart",
    "he is fresh, and the road shows no heart. Ending a round just behind someone eases a heart",
  ],
  ["yellow", 1, "Yellow heart", "one step worse, from a round with nobody just ahead"],
  ["red", 1, "Red heart", "one more such round costs 1 resilience"],
  ["red", 0, "Cracked", "his resilience is gone. He goes 1 space less, and cannot break away or sprint"],
];

/** Each kind of row: its marker, its terrain, its name and what it means. */
const ROWS: readonly [string, Terrain, string, string][] = [
  [
    ".",
    "flat",
    "Flat",
    "each dot is a space. Every fifth row has their names: the lane, a to d, and the row",
  ],
  [".", "uphill", "Uphill", "a break-away from here spends mountain"],
  [".", "downhill", "Downhill", "nobody can break away from here"],
  ["g", "flat", "Grey row", "the slope changes here"],
  ["S", "flat", "Sprint line", "the first three over it score 6, 4 and 2"],
  ["M", "flat", "Summit line", "the first three over it score 6, 4 and 2"],
  ["k", "final", "Final kilometre", "each rider can sprint once from these rows"],
  ["F", "final", "Finish line", "the first six over it score 10, 8, 6, 4, 2 and 1"],
];

function rowEntries({ state: { course } }: View): KeyEntry[] {
  return ROWS.filter(([marker, terrain]) =>
    marker === "." ? course.terrain.includes(terrain) : course.rows.includes(marker),
  ).map(([marker, terrain, name, meaning]) => {
    const road = pieceOfRoad(marker === "F" ? "kkF" : `..${marker}..kF`, terrain);
    return [drawn(drawVignette(road, { steps: [2, 2], lanes: [1, 2] })), name, meaning];
  });
}

export const key: KeyMaker<View> = (view, layout) => {
  const { state, you } = view;
  const seat = you?.seat ?? 0;
  const bib = state.riders.find((one) => one.seat === seat)?.bib ?? "1";
  const rider = (look: Partial<Figure> = {}): Figure =>
    riderAt(view.seats[seat]?.colour ?? KERB, bib, 2, 1, look);
  const towed = drawVignette(pieceOfRoad(".......kF"), {
    steps: [2, 3],
    lanes: [1, 1],
    figures: [
      rider({ slipstream: true }),
      { ...rider(), spot: { step: 3, lane: 1 }, label: bib.replace("1", "2") },
    ],
  });
  const picksSpaces = you !== null && (state.format.pace === "turns" || state.format.setup === "draft");
  return {
    Riders: [
      [drawn(drawAlone(rider())), "Bib", "his team's letter, and his number in it"],
      ...HEARTS.map(
        ([heart, resilience, name, meaning]): KeyEntry => [
          <>
            {drawn(drawAlone(rider({ fatigue: fatigueOf(heart, resilience) })))}
            <Heart rider={{ heart, ratings: { ...PRINTED, resilience } }} />
          </>,
          name,
          meaning,
        ],
      ),
      [drawn(towed), "Slipstream", "he may go 1 space further in his next move"],
      [
        drawn(drawAlone(rider({ pose: "down" }))),
        "Down",
        "he crashed while barging through others, and misses a turn or two",
      ],
      ...(hasJerseys(state) ? JERSEYS : []).map(([jersey]): KeyEntry => {
        const { name, wonBy, bonus } = JERSEY_RULES[jersey];
        return [
          drawn(drawAlone(rider({ jersey: jerseyLook(jersey) }))),
          `${name} jersey`,
          `for ${wonBy}. It pays ${bonus} points at the end`,
        ];
      }),
      [
        <Ratings left={{ ...PRINTED, power: 2 }} printed={PRINTED} />,
        "Ratings",
        "what he has left, out of what he began with. A sprint spends 1 sprint, and a break-away 1 power, or uphill 1 mountain. Wind wears resilience down",
      ],
      [
        "★",
        "Star",
        `one of the six star riders${state.format.season ? ", or in the table of points a race won" : ""}`,
      ],
      [
        drawn(drawDice()),
        "Dice",
        "a rider rolls the white die, 2 to 4, or to break away the black one, 5 to 7",
      ],
    ],
    "The road": [...rowEntries(view), ...featureEntries(layout.weather ?? [])],
    "Your turn": [
      you !== null && [<span class="warning" />, "Warning", "the order will not work as things stand"],
      picksSpaces && [
        drawn(drawTargetAlone({ text: "b14" })),
        "White circle",
        "a space that you can tap. +6 is what he would score there",
      ],
      picksSpaces && [
        drawn(drawTargetAlone({ text: "c15", risky: true })),
        "Dashed red circle",
        "he must barge to get there, and may crash",
      ],
      picksSpaces && [
        drawn(drawTargetAlone({ text: "" }, rider())),
        "Yellow circle",
        "the space that you have selected. Tap again to go there",
      ],
    ],
  };
};
