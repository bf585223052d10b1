import { ASCENT, freeLane, hasRoom, isOccupied, isPastLine, type Racer, type Road } from "./road.ts";

/** Whether a square has riders who can give or get slipstream: not on an ascent, and not past the line. */
function inTheDraught(road: Road, racers: readonly Racer[], square: number): boolean {
  return isOccupied(racers, square) && road.squares[square] !== ASCENT && !isPastLine(road, square);
}

/** Alone on his square, Campionissimo tows only a pack that has his team-mate on its front square. */
function withheld(racers: readonly Racer[], front: number): boolean {
  const [giver, ...others] = racers.filter((racer) => racer.square === front + 2);
  if (giver?.trait !== "campionissimo" || others.length > 0) return false;
  const team = giver.team ?? null;
  return team === null || !racers.some((racer) => racer.square === front && racer.team === team);
}

/** Riders keep their lanes. Where the road narrows, those who find no room stay behind. */
function stepUp(road: Road, racers: readonly Racer[], square: number): void {
  const row = racers.filter((racer) => racer.square === square).sort((a, b) => a.lane - b.lane);
  for (const racer of row) {
    const lane = hasRoom(road, racers, square + 1, racer.lane)
      ? racer.lane
      : freeLane(road, racers, square + 1);
    if (lane === null) return;
    racer.square = square + 1;
    racer.lane = lane;
  }
}

/** From the back, each pack closes a gap of exactly one square. Only riders ahead of its foremost climber move. */
export function slipstream(road: Road, racers: readonly Racer[]): void {
  const squares = racers.map((racer) => racer.square);
  const head = Math.max(...squares);
  for (let front = Math.min(...squares); front < head; front++) {
    if (!inTheDraught(road, racers, front) || isOccupied(racers, front + 1)) continue;
    if (!inTheDraught(road, racers, front + 2) || withheld(racers, front)) continue;
    for (let square = front; inTheDraught(road, racers, square); square--) stepUp(road, racers, square);
  }
}
