import { occupantName } from "../../../board/seat-names.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { markedName } from "../../../schema/program-mark.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import type { Notice } from "./news.ts";
import { offerBlocks } from "./offers.ts";
import { talkBlocks } from "./race.ts";
import { type Recipient, timeFor } from "./recipient.ts";
import { rematchBlocks } from "./rematch.ts";
import { drawBlocks, lastPlaceWarning } from "./season-table.ts";
import type { SeatReport } from "./seat-report.ts";

const howToReturn = (button = "I am back"): string =>
  `To take it back, reply "back", or open the race and press “${button}”.`;

function missedBlocks({ view }: SeatReport): Block[] {
  const missed = view.seats[view.you?.seat ?? -1]?.missed ?? 0;
  const next =
    missed >= LIMITS.missedTurns
      ? `A bot now keeps your seat, so that nobody waits. ${howToReturn()}`
      : `After ${LIMITS.missedTurns} missed turns in a row, a bot keeps your seat until you come back. To stop your clock for a week, reply "holiday 7".`;
  return [
    { text: "You missed a turn, so it was played for you.", tone: "lead" },
    { text: next },
    ...lastPlaceWarning(view),
  ];
}

function warningBlocks({ view, key }: SeatReport, recipient: Recipient): Block[] {
  const from = view.seats[view.you?.seat ?? -1]?.replaceableAt;
  const when = from ? `by ${timeFor(recipient, from)}` : "soon";
  return [
    { text: "The race is still waiting for you.", tone: "lead" },
    {
      text: `Unless you play your turn ${when}, the other players can give your seat to a bot until you come back.`,
    },
    ...(key
      ? [{ links: [{ label: "Play your turn", url: new URL(`/turn/${key}`, recipient.site).href }] }]
      : []),
  ];
}

function replacedBlocks({ view }: SeatReport): Block[] {
  const why = `The race had waited ${LIMITS.waitDays} days for your turn, so another player asked for this.`;
  return [
    { text: "A bot is keeping your seat.", tone: "lead" },
    { text: view.status === "racing" ? `${why} ${howToReturn()}` : why },
    ...lastPlaceWarning(view),
  ];
}

function reassignedBlocks({ view }: SeatReport): Block[] {
  const { seats, you, lentSeat } = view;
  const seat = seats[you?.seat ?? lentSeat ?? -1];
  const offered = seat?.keptFor
    ? `Your seat is offered to ${markedName(seat.keptFor)}.`
    : "A bot is keeping your seat.";
  const why = "You had missed a turn, so the organiser reassigned your seat.";
  const button = !you ? "Take my seat back" : seat?.keptFor ? "Keep my seat" : undefined;
  return [
    { text: you ? offered : `${seat && occupantName(seat)} is standing in for you.`, tone: "lead" },
    { text: `${why} ${howToReturn(button)}` },
    ...(you ? lastPlaceWarning(view) : []),
    { text: "A substitute sees none of your private messages.", tone: "quiet" },
  ];
}

export function noticeBlocks(notice: Notice, report: SeatReport, recipient: Recipient): Block[] {
  switch (notice.kind) {
    case "missed":
      return missedBlocks(report);
    case "warning":
      return warningBlocks(report, recipient);
    case "replaced":
      return replacedBlocks(report);
    case "message":
      return [
        {
          text: report.talk.length > 1 ? "You have private messages." : "You have a private message.",
          tone: "lead",
        },
        ...talkBlocks(report),
        {
          text: "To answer in private, open the race: a reply with “say:” goes to the whole table. You get no other mail like this until you have played another turn.",
        },
      ];
    case "reassigned":
      return reassignedBlocks(report);
    case "drawn":
      return drawBlocks(report.view);
    case "offer":
    case "declined":
    case "bot-offer":
      return offerBlocks(notice, report.view);
    case "rematch":
      return rematchBlocks(report.rematch);
  }
}
