import {
  ASCENT,
  freeLane,
  hasRoom,
  isOccupied,
  isPastLine,
  liftOff,
  type Occupancy,
  putDown,
  type Racer,
  type Road,
} from "./road.ts";

/** Whether a square has riders who can give or get slipstream: not on an ascent, and not past the line. */
function canSlipstream(road: Road, occupancy: Occupancy, square: number): boolean {
  return (
    square >= 0 &&
    isOccupied(occupancy, square) &&
    road.squares[square] !== ASCENT &&
    !isPastLine(road, square)
  );
}

/** Alone on his square, Campionissimo tows only a pack that has his team-mate on its front square. */
function isTowWithheld(racers: readonly Racer[], front: number): boolean {
  const campionissimo = racers.find((racer) => racer.trait === "campionissimo" && racer.square === front + 2);
  if (!campionissimo || racers.some((racer) => racer !== campionissimo && racer.square === front + 2))
    return false;
  const team = campionissimo.team ?? null;
  return team === null || !racers.some((racer) => racer.square === front && racer.team === team);
}

/** Riders keep their lanes, from the right. Where the road narrows, those who find no room stay behind. */
function moveUpOneSquare(road: Road, occupancy: Occupancy, racers: readonly Racer[], square: number): void {
  for (let oldLane = 0; isOccupied(occupancy, square) && oldLane < (road.lanes[square] ?? 0); oldLane++) {
    for (const racer of racers) {
      if (racer.square !== square || racer.lane !== oldLane) continue;
      const lane = hasRoom(road, occupancy, square + 1, oldLane)
        ? oldLane
        : freeLane(road, occupancy, square + 1);
      if (lane === null) return;
      liftOff(occupancy, racer);
      racer.square = square + 1;
      racer.lane = lane;
      putDown(occupancy, racer);
    }
  }
}

/** From the back, each pack closes a gap of exactly one square. Only riders ahead of its foremost climber move. */
export function slipstream(road: Road, occupancy: Occupancy, racers: readonly Racer[]): void {
  let tail = road.squares.length;
  let head = 0;
  for (const { square } of racers) {
    tail = Math.min(tail, square);
    head = Math.max(head, square);
  }
  for (let front = tail; front < head; front++) {
    if (!canSlipstream(road, occupancy, front) || isOccupied(occupancy, front + 1)) continue;
    if (!canSlipstream(road, occupancy, front + 2) || isTowWithheld(racers, front)) continue;
    for (let square = front; canSlipstream(road, occupancy, square); square--)
      moveUpOneSquare(road, occupancy, racers, square);
  }
}
