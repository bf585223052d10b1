import type { Motion } from "../../schema/api/seat.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import { must } from "../platform/outcome.ts";
import { isBotPlayed } from "./clock.ts";
import type { SeatState, Snapshot } from "./snapshot.ts";

/** The event that gives or withdraws a seat's vote; none if the vote stands that way already. */
export function castVote({ votes }: SeatState, seat: number, motion: Motion, agree: boolean): GameEvent[] {
  return votes.includes(motion) === agree ? [] : [{ type: "vote-cast", seat, motion, agree }];
}

/** Any seated player can end a pause, whether or not she voted for it. */
function endPause({ seats }: Snapshot, seat: number): GameEvent[] {
  // A player whose seat a bot keeps has no vote that counts, so the others' votes would start the pause again at once.
  const isKept = isBotPlayed(must(seats[seat], "a seat"));
  const withdrawals = seats.flatMap((seatState, voter) =>
    isKept || voter === seat ? castVote(seatState, voter, "pause", false) : [],
  );
  return [...withdrawals, { type: "game-resumed" }];
}

export function vote(snapshot: Snapshot, seat: number, motion: Motion, agree: boolean): GameEvent[] {
  if (snapshot.paused && motion === "pause" && !agree) return endPause(snapshot, seat);
  return castVote(must(snapshot.seats[seat], "a seat"), seat, motion, agree);
}

/** A motion is carried once every player who is still there agrees. No later change of who is there undoes it. */
export function motionEvents({ seats, paused }: Snapshot): GameEvent[] {
  const voters = seats.filter((seat) => !isBotPlayed(seat));
  const agreed = (motion: Motion): boolean =>
    voters.length > 0 && voters.every(({ votes }) => votes.includes(motion));
  if (agreed("abandon")) return [{ type: "game-cancelled", by: "table" }];
  return !paused && agreed("pause") ? [{ type: "game-paused" }] : [];
}
