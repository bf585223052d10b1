import { BASE_TILES, DARK, TILES } from "../../../../schema/flamme-rouge/tiles.ts";
import type { Chance } from "../../../engine/chance.ts";

/** A piece of road, as the names of its tiles' faces in order. */
export type Stretch = readonly string[];

export const squaresOf = (stretch: Stretch): string => stretch.map((face) => TILES[face]?.squares).join("");

const tileOf = (face: string): string => face.replace(DARK, "").toLowerCase();

/** The tiles that have not been laid yet. Taking one face of a tile takes its other face too. */
export class TileBox {
  #faces: readonly string[];
  readonly #chance: Chance;

  constructor(hasPeloton: boolean, chance: Chance) {
    this.#faces = Object.keys(hasPeloton ? TILES : BASE_TILES);
    this.#chance = chance;
  }

  /** Takes one of these faces at random, or nothing if none is left. */
  take(...faces: string[]): Stretch {
    const left = faces.filter((face) => this.#faces.includes(face));
    const taken = left.length > 0 ? left[this.#chance.below(left.length)] : undefined;
    if (taken === undefined) return [];
    const tile = tileOf(taken);
    this.#faces = this.#faces.filter((face) => tileOf(face) !== tile);
    return [taken];
  }

  /** Takes up to `count` of these faces. */
  takeSeveral(count: number, faces: readonly string[]): Stretch {
    return Array.from({ length: count }, () => this.take(...faces)).flat();
  }
}

/** The faces whose squares match a pattern. */
export const facesLike = (squares: RegExp, tiles = TILES): string[] =>
  Object.keys(tiles).filter((face) => squares.test(squaresOf([face])));
