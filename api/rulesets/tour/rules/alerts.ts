import type { Terrain } from "../../../../schema/tour/course.ts";
import type { Alert } from "../../../../schema/tour/orders.ts";
import type { Rider } from "../../../../schema/tour/rider.ts";
import { isOnRoad, type Race, riderRow } from "./race.ts";
import { surnameOf } from "./riders.ts";
import { parseSpace, rowOf } from "./road.ts";
import { lineAt, pointsLeft } from "./scoring.ts";

/** The number of rows that the best sprinter can go for a line. */
const LINE_RANGE = 9;
/** The number of rows that a steady roll can go. */
const TERRAIN_RANGE = 4;
/** A rider in the back half of the field has been dropped if the next rider is more than this many rows ahead. */
const DROPPED_GAP = 3;

const TERRAIN_NAMES: Readonly<Record<Terrain, string>> = {
  flat: "flat road",
  uphill: "a climb",
  downhill: "a descent",
  final: "the final kilometre",
};

/** `text` is written to follow the rider's name. */
export function alertAbout(rider: Rider, cause: Alert["cause"], text: string): Alert {
  return { cause, rider: rider.id, text: `${surnameOf(rider)} (${rider.bib}) ${text}.` };
}

export const moveThisRound = (race: Race, rider: Rider): Rider["lastMove"] =>
  rider.lastMove?.round === race.round ? rider.lastMove : null;

function rowBeforeMove(race: Race, rider: Rider): number {
  const move = moveThisRound(race, rider);
  return move ? rowOf(parseSpace(move.from)) : riderRow(rider);
}

/** The rows that this round's move brought within `range` of a rider. */
function newlyInRange(race: Race, rider: Rider, range: number): number[] {
  const first = rowBeforeMove(race, rider) + range + 1;
  const last = Math.min(riderRow(rider) + range, race.course.rows.length - 1);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function isDropped(race: Race, rider: Rider, row: (rider: Rider) => number): boolean {
  const field = race.riders.filter(isOnRoad).map(row);
  const ahead = field.filter((other) => other > row(rider));
  const alongside = field.filter((other) => other === row(rider)).length > 1;
  return !alongside && ahead.length >= field.length / 2 && Math.min(...ahead) - row(rider) > DROPPED_GAP;
}

function ownAlerts(race: Race, rider: Rider): [Alert["cause"], string][] {
  if (moveThisRound(race, rider)?.crashed) return [["crash", "crashed"]];
  if (!isOnRoad(rider) || rider.down > 0) return [];
  const { terrain } = race.course;
  const alerts: [Alert["cause"], string][] = [];
  if (rider.heart === "red") alerts.push(["red-heart", "is on a red heart"]);
  if (isDropped(race, rider, riderRow) && !isDropped(race, rider, (other) => rowBeforeMove(race, other))) {
    alerts.push(["dropped", "has been dropped"]);
  }
  for (const row of newlyInRange(race, rider, LINE_RANGE)) {
    if (pointsLeft(race, row).length > 0)
      alerts.push(["line", `nears the ${lineAt(race, row)} line at row ${row}`]);
  }
  for (const row of newlyInRange(race, rider, TERRAIN_RANGE)) {
    const next = terrain[row];
    if (next && next !== terrain[row - 1])
      alerts.push(["terrain", `nears ${TERRAIN_NAMES[next]} at row ${row}`]);
  }
  return alerts;
}

/** Lists what happened in the round just ridden that should interrupt a manager who is riding on, in a game without plans. */
export function alertsFor(race: Race, seat: number): Alert[] {
  return race.riders.flatMap((rider) => {
    const rivalAlerts: [Alert["cause"], string][] =
      moveThisRound(race, rider)?.effort === "break" ? [["break-away", "broke away"]] : [];
    const alerts = rider.seat === seat ? ownAlerts(race, rider) : rivalAlerts;
    return alerts.map(([cause, text]) => alertAbout(rider, cause, text));
  });
}
