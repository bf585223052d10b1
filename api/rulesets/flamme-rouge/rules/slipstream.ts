import {
  freeLane,
  hasFallenRider,
  hasRoom,
  isOccupied,
  lanesAt,
  liftOff,
  type Occupancy,
  putDown,
  type Racer,
  type Road,
} from "./road.ts";

/** Whether a square has riders who can give or get slipstream. Its terrain and weather must allow it, and nobody on it be down. */
function canSlipstream(road: Road, occupancy: Occupancy, square: number): boolean {
  return (
    square >= 0 &&
    isOccupied(occupancy, square) &&
    road[square]?.slipstream === true &&
    !hasFallenRider(occupancy, square)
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

/** Riders step up from the right, and keep their lanes if they can. One who finds no room stays, and moves to the right. */
function moveUpOneSquare(road: Road, occupancy: Occupancy, racers: readonly Racer[], square: number): void {
  for (let oldLane = 0; isOccupied(occupancy, square) && oldLane < lanesAt(road, square); oldLane++) {
    for (const racer of racers) {
      if (racer.square !== square || racer.lane !== oldLane) continue;
      liftOff(occupancy, racer);
      const lane = hasRoom(road, occupancy, square + 1, oldLane)
        ? oldLane
        : freeLane(road, occupancy, square + 1);
      if (lane !== null) racer.square++;
      racer.lane = lane ?? freeLane(road, occupancy, square) ?? oldLane;
      putDown(occupancy, racer);
    }
  }
}

/** From the back, each pack closes a gap of exactly one square. Only riders ahead of its foremost square without slipstream move. */
export function slipstream(road: Road, occupancy: Occupancy, racers: readonly Racer[]): void {
  let tail = road.length;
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
