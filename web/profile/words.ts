import type { Profile, PublicRace, RaceRecord } from "../../schema/api/profile.ts";
import { counted, ordinal } from "../../schema/words.ts";

/** Rounds down, so that 100% means that she missed none. */
export const shareInTime = ({ total, inTime }: Profile["turns"]): string =>
  `${Math.floor((100 * inTime) / total)}%`;

export const recordInWords = ({ races, wins, left }: RaceRecord): string =>
  `${counted(wins, "win")} in ${counted(races, "race")}${left > 0 ? `, ${left} given up` : ""}`;

export function resultInWords({ status, place, teams, left }: PublicRace): string {
  if (left) return "gave it up";
  if (status === "racing") return "racing";
  return place === null ? "stood in" : `${ordinal(place)} of ${teams}`;
}

/** A date with no time is the same day in every time zone. */
export const dayInWords = (time: string): string =>
  new Date(time).toLocaleDateString(undefined, {
    dateStyle: "medium",
    timeZone: time.includes("T") ? undefined : "UTC",
  });
