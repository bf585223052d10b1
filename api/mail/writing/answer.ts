import { LIMITS } from "../../../schema/limits.ts";
import type { View } from "../../../schema/rulesets.ts";
import { counted, listOf } from "../../../schema/words.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import type { Answer } from "./news.ts";
import { nameOf } from "./race.ts";
import { type Recipient, shortTimeFor } from "./recipient.ts";
import { resultText } from "./result.ts";
import type { SeatReport } from "./seat-report.ts";

// The parts of an answer to a reply: what came of it, what she is asked to confirm, and how the race stands.

/** An answer may quote what the player wrote, which can be of any length. */
const MOST_CHARACTERS = 300;

function clipped(text: string): string {
  const characters = Array.from(text);
  const half = MOST_CHARACTERS / 2;
  return characters.length > MOST_CHARACTERS
    ? [...characters.slice(0, half), "…", ...characters.slice(-half)].join("")
    : text;
}

export const sentencesOf = ({ answer }: Answer): string[] => answer.map(clipped);

export function confirmationBlocks({ proposal }: Answer, { key }: SeatReport, { site }: Recipient): Block[] {
  if (!proposal || !key) return [];
  const url = new URL(`/turn/${key}/confirm`, site).href;
  const otherwise =
    proposal.kind === "move" ? "Or make another choice below." : "Until then, nothing changes.";
  const blocks: Block[] = [
    { buttons: [{ buttons: [{ id: "yes", label: "Yes", title: "Yes", notes: [], url, main: true }] }] },
    { text: `Reply "yes", or tap the button. ${otherwise}`, tone: "quiet" },
  ];
  return [{ prompt: proposal.question, blocks }];
}

/** Whom the race waits for, and until when. */
export function statusText(view: View, recipient: Recipient): string {
  if (view.status !== "racing") return resultText(view);
  const waiting = view.seats
    .filter((seat) => seat.waiting)
    .map((seat) => {
      const who = seat.seat === view.you?.seat ? "you" : nameOf(seat);
      return seat.deadline ? `${who} until ${shortTimeFor(recipient, seat.deadline)}` : who;
    });
  const paused = view.paused ? "The race is paused, and" : "The race";
  return waiting.length > 0 ? `${paused} is waiting for ${listOf(waiting)}.` : `${paused} is under way.`;
}

export function ownSeatText({ seats, you, clock, status }: View, recipient: Recipient): string[] {
  const seat = seats[you?.seat ?? -1];
  if (!seat || status !== "racing") return [];
  const isAway = seat.holidayUntil !== null && Date.parse(seat.holidayUntil) > Date.now();
  return [
    ...(seat.missed >= LIMITS.missedTurns
      ? ['A bot is keeping your seat. Reply "back" to take it again.']
      : []),
    ...(isAway && seat.holidayUntil
      ? [`You are on holiday until ${shortTimeFor(recipient, seat.holidayUntil)}.`]
      : []),
    ...(clock ? [`You have ${counted(seat.holidayDays, "day")} of holiday left.`] : []),
  ];
}
