import { figures, YELLOW_JERSEY } from "../../board/flamme-rouge/drawing.ts";
import { pieceOfRoad } from "../../board/flamme-rouge/summary.ts";
import type { Figure } from "../../board/layout.ts";
import { drawAlone, drawTargetAlone, drawVignette } from "../../board/vignette.ts";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import { drawn, featureEntries, type KeyEntry, type KeyMaker } from "../learn/key-entry.tsx";
import { CardFace, Cards } from "./Cards.tsx";

function groundEntry(squares: string, name: string, meaning: string): KeyEntry {
  return [drawn(drawVignette(pieceOfRoad(squares), { steps: [0, squares.length - 1] })), name, meaning];
}

export const key: KeyMaker<View> = (view, layout) => {
  const { state, you } = view;
  const cast = figures(view).map(
    (one): Figure => ({ ...one, pose: one.ridingPose ?? "seated", jersey: undefined }),
  );
  const [rouleur, sprinteur] = ["r", "s"].map((role) =>
    cast.find(({ seat, label }) => seat === (you?.seat ?? 0) && label.endsWith(role)),
  );
  const patterned = cast.find(({ pattern }) => pattern);
  const riderEntry = (
    figure: Figure | undefined,
    name: string,
    meaning: string,
    look: Partial<Figure> = {},
  ): KeyEntry | false => (figure ? [drawn(drawAlone({ ...figure, ...look })), name, meaning] : false);
  const slopes = layout.profile.map(({ height }, step, all) => height - (all[step - 1]?.height ?? 0));
  const isPlaying = you !== null;
  return {
    Riders: [
      riderEntry(
        rouleur,
        "Rouleur",
        "the steady rider, with cards from 3 to 7. His bib is his team's letter (K for Black) and an r",
      ),
      riderEntry(
        sprinteur,
        "Sprinteur",
        "his cards are 2 to 5, and 9. His bib ends in s, and his line in the chart of the race is dashed",
      ),
      riderEntry(patterned, "Hoops, stripes and odd wheels", "they only tell dark teams apart"),
      state.stages.length > 1 &&
        riderEntry(rouleur, "Yellow jersey", "he has the best time in the tour", { jersey: YELLOW_JERSEY }),
      (state.dealsWeather || Boolean(layout.weather?.length)) &&
        riderEntry(rouleur, "Crashed", "he was blocked on a wet road, and his next card counts 2 less", {
          pose: "down",
        }),
      [<Cards cards={["3", "5", "9"]} />, "Small cards", "those that a rider has not yet played"],
      [
        <Cards cards={["e"]} />,
        "Exhaustion",
        "a card worth 2, for ending a round with an empty square ahead",
      ],
      state.dummies.includes("peloton") && [
        <Cards cards={["a"]} />,
        "Attack",
        "it moves the Peloton's front rider 2, and its rear rider 9",
      ],
    ],
    "The road": [
      groundEntry("SS", "Grid", "the start squares"),
      groundEntry(
        "..",
        "Flat",
        "a square holds one rider in each lane. Every fifth has its number beside it",
      ),
      slopes.some((rise) => rise > 0) &&
        groundEntry(
          "AA",
          "Climb",
          "a move that touches it goes 5 squares at most, and it gives no slipstream",
        ),
      slopes.some((rise) => rise < 0) &&
        groundEntry("DD", "Descent", "a card played from here counts as at least 5"),
      groundEntry(".F", "Finish", "of those who cross in one round, the furthest past the line is first"),
      ...featureEntries(layout.key ?? []),
    ],
    "Your turn": [
      isPlaying && [
        <CardFace card="6" value={6} colour={rouleur?.colour} notes={["to 14"]} />,
        "A card in hand",
        "its value, the square that it leads to, and what changes his move there",
      ],
      isPlaying && [
        <CardFace card="e" value={2} colour={rouleur?.colour} notes={["exhaustion"]} />,
        "Exhaustion in hand",
        "it is played like any other, and is then gone",
      ],
      isPlaying && [
        <Cards cards={["4"]} faded={["4"]} />,
        "Dashed card",
        "drawn and not played. It comes round after the others",
      ],
      isPlaying && [
        drawn(drawTargetAlone({ text: "6" })),
        "White circle",
        "where that card leads, or a free start square. You can tap it",
      ],
      isPlaying && [
        drawn(drawTargetAlone({ text: "" }, rouleur)),
        "Yellow circle",
        "the choice that you have selected. Tap again to make it",
      ],
    ],
  };
};
