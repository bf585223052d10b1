import { LIMITS } from "../../../schema/limits.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import type { Notice } from "./news.ts";
import type { Recipient } from "./recipient.ts";
import type { SeatReport } from "./seat-report.ts";

function missedBlocks({ view }: SeatReport): Block[] {
  const missed = view.seats[view.you?.seat ?? -1]?.missed ?? 0;
  const next =
    missed >= LIMITS.missedTurns
      ? "A bot now keeps your seat, so that nobody waits. To take it back, open the race, sign in if it does not know you, and press “I am back”."
      : `After ${LIMITS.missedTurns} missed turns in a row, a bot keeps your seat until you come back. To stop your clock, open the race and take a holiday.`;
  return [{ text: "You missed a turn, so it was played for you.", tone: "lead" }, { text: next }];
}

export function noticeBlocks(notice: Notice, report: SeatReport, _recipient: Recipient): Block[] {
  switch (notice.kind) {
    case "missed":
      return missedBlocks(report);
    case "rematch":
      return [
        { text: "You are asked for a rematch.", tone: "lead" },
        { text: "Your seat is kept for you. Open the race to take it." },
      ];
  }
}
