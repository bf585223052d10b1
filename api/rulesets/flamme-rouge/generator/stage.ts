import type { StageKind } from "../../../../schema/flamme-rouge/generator.ts";
import { BASE_TILES, isLongStraight, tilesOf } from "../../../../schema/flamme-rouge/tiles.ts";
import { type Chance, drawFrom } from "../../../engine/chance.ts";
import { takeSectors } from "./sectors.ts";
import { fitsOnTable } from "./table.ts";
import { facesLike, type Stretch, squaresOf, TileBox } from "./tile-box.ts";

// One try at a stage, by the publisher's advice: nine long straights, every bend, two or three sectors, no supply zone
// beside the finish, and for five or six teams tile 9 and both supply zones.

export interface Plan {
  kind: StageKind;
  hasPeloton: boolean;
  /** Whether it is for five or six teams. */
  isWide: boolean;
  hasBreakAway: boolean;
}

const LONG_STRAIGHTS = 9;
const BENDS = 12;
const FLAT_STRAIGHTS = facesLike(/^\.{6}$/, BASE_TILES);
const FLAT_BENDS = facesLike(/^\.{2}$/);
const SUPPLY_ZONES = facesLike(/^Z{5}/);

/** What spoils a stage, as patterns in its squares. */
const FLAWS = [
  // A sector or a supply zone comes before the field has spread out.
  /S\.{0,6}[ACZ]/,
  // There is no room to regroup between two sectors.
  /[CD][.Z]{1,3}[AC]/,
  // Two supply zones are close together, or one is close to the finish.
  /Z[^Z]{1,12}[ZF]/,
  // The last sector is too far from the finish to decide anything.
  /[CD][.Z]{20,}F/,
];

/** Puts the plain tiles before, between and after the features. Each of those gaps gets at least one. */
function spread(features: readonly Stretch[], plain: Stretch, chance: Chance): Stretch {
  const endsOnSummit = squaresOf(features.at(-1) ?? []).endsWith("F");
  const gaps = Array.from({ length: features.length + (endsOnSummit ? 0 : 1) }, (): string[] => []);
  for (const [index, face] of drawFrom(plain, plain.length, chance).entries())
    gaps[index < gaps.length ? index : chance.below(gaps.length)]?.push(face);
  return gaps.flatMap((gap, index) => [...gap, ...(features[index] ?? [])]);
}

/** Gives the tiles of a good stage, or null if chance gave a poor one. */
export function tryStage({ kind, hasPeloton, isWide, hasBreakAway }: Plan, chance: Chance): string | null {
  const box = new TileBox(hasPeloton, chance);
  const start = isWide ? box.take("1", "^1") : box.take("a", "A");
  const breakAway = hasBreakAway ? box.take(isWide ? "2" : "^2") : [];
  const supplyZones = hasPeloton ? box.takeSeveral(isWide ? 2 : 1 + chance.below(2), SUPPLY_ZONES) : [];
  const features = takeSectors(kind, box, chance);
  if (!features) return null;
  for (const zone of supplyZones) features.splice(chance.below(Math.max(1, features.length)), 0, [zone]);
  const finish = box.take("u");

  const laid = [start, breakAway, ...features, finish].flat();
  const straightsLeft = LONG_STRAIGHTS - tilesOf(laid.join("")).filter(isLongStraight).length;
  if (straightsLeft < 0) return null;
  const plain = [
    ...box.takeSeveral(straightsLeft, FLAT_STRAIGHTS),
    ...box.takeSeveral(BENDS, FLAT_BENDS),
    ...(isWide ? box.take("^9") : []),
  ];
  if (plain.length <= features.length) return null;

  const road = [...start, ...breakAway, ...spread(features, plain, chance), ...finish];
  const [tiles, squares] = [road.join(""), squaresOf(road)];
  return !FLAWS.some((flaw) => flaw.test(squares)) && fitsOnTable(tiles) ? tiles : null;
}
