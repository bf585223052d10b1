import { ratingWarning } from "../../../board/rating-words.ts";
import { LIMITS } from "../../../schema/limits.ts";
import type { View } from "../../../schema/rulesets.ts";
import { listOf, ordinal } from "../../../schema/words.ts";
import { must } from "../../platform/outcome.ts";
import type { Block, Link } from "../../rulesets/mail-blocks.ts";
import { courseAndClock, invitedRace } from "./invitation.ts";
import { nameOf } from "./race.ts";
import type { Recipient } from "./recipient.ts";

// What a game's mail says when the game is a table of a season.

export const seasonLink = (id: string, { site }: Recipient): Link => ({
  label: "See the season",
  url: new URL(`/seasons/${id}`, site).href,
});

export function drawText(view: View): string {
  const { day, table } = must(view.season, "a season");
  return `Race day ${day} has started, and you are at table ${table}.`;
}

export function tableFacts(view: View): Block {
  const race = invitedRace(view);
  const rivals = view.seats.filter(({ seat }) => seat !== view.you?.seat).map(nameOf);
  return {
    list: [
      `${rivals.length > 1 ? "Rivals" : "Rival"}: ${listOf(rivals)}.`,
      ...courseAndClock(race),
      ...(race.terms ?? []),
    ],
  };
}

export const drawBlocks = (view: View): Block[] => [
  { text: drawText(view), tone: "lead" },
  tableFacts(view),
  { text: "There is nothing to accept. You are mailed when it is your turn." },
];

/** What a result means for a member whose seat a bot or a substitute rode to the line. */
export function absenceBlocks(view: View): Block[] {
  const { seats, you, lentSeat } = view;
  if (!view.result) return [];
  if (you) return (seats[you.seat]?.missed ?? 0) >= LIMITS.missedTurns ? lastPlaceWarning(view) : [];
  const seat = seats[lentSeat ?? -1];
  if (!seat?.place) return [];
  return [
    {
      text: `${nameOf(seat)} stood in for you, and was ${ordinal(seat.place)}. The seat's points are yours.`,
    },
  ];
}

/** Warns a player whose seat a bot keeps, or may come to, of what that costs in a season or a rated race. */
export const lastPlaceWarning = (view: View): Block[] => [
  ...(view.season
    ? [
        {
          text: "In the season, a member is placed last if her own missed turns leave her seat with a bot at the end.",
        },
      ]
    : []),
  ...(view.you?.rated && view.status === "racing" ? [{ text: ratingWarning(view.you, "miss") }] : []),
];
