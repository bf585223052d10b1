import type { View } from "../../../schema/rulesets.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { confirmationBlocks, ownSeatText, sentencesOf, statusText } from "./answer.ts";
import { decisionBlocks } from "./decision.ts";
import type { Answer, GameSection, Notice } from "./news.ts";
import { noticeBlocks } from "./notices.ts";
import { turnLine } from "./opening.ts";
import { helpBlocks, rivalBlocks, standingsBlocks, storyBlocks, talkBlocks, teamBlocks } from "./race.ts";
import type { Recipient } from "./recipient.ts";
import { debriefBlocks, placingBlocks, ratingBlocks, resultText } from "./result.ts";
import { absenceBlocks, drawText, tableFacts } from "./season-table.ts";
import type { SeatReport } from "./seat-report.ts";
import type { Detail } from "./size.ts";

// What a mail says of one game for each kind of news, and in what order.

/** A game's part of a letter, before it is known how much room there is for it. */
export interface Draft {
  /** The lines that an inbox should show. */
  preview: string[];
  write(detail: Detail): Block[];
}

/** The sentences that an answer keeps after its first, if there is no room for them all. */
const FEWEST_ANSWER_LINES = 3;

const TURN_LEADS = {
  turn: "Your turn",
  reminder: "Reminder: your turn",
  extended: "More time: your turn",
};
const TURN_ALERTS = {
  turn: null,
  reminder: "Time is running out on your turn.",
  extended: "The server was away, so you have more time for your turn.",
};

const SHORTENED: Block = {
  text: "To keep this mail short, the rest is left to the race's page.",
  tone: "quiet",
};

const alertOf = (text: string): Block => ({ text, tone: "alert" });

function asWords(block: Block): Block {
  return "table" in block ? { list: block.plain } : block;
}

function undrawn(block: Block): Block[] {
  if ("road" in block) return [{ preformatted: block.plain }];
  return "profile" in block ? [] : [block];
}

/** The road and the riders. `choices` are those that have no button, and `news` goes between her riders and her rivals. */
function raceBlocks(view: View, choices: Block[], news: Block[], detail: Detail): Block[] {
  const road = rulesetOf(view.ruleset).mail.road(view);
  return [
    { plain: "== The road ==" },
    ...(detail.road ? road : road.flatMap(undrawn)),
    ...(detail.riders === "none" ? [] : [...choices, ...teamBlocks(view)]),
    ...news,
    ...(detail.riders === "all" ? [...rivalBlocks(view), ...standingsBlocks(view)] : [SHORTENED]),
  ].map((block) => (detail.tables ? block : asWords(block)));
}

/** The decision and all that the player needs for it, with the choice first. */
function turnWriter(
  report: SeatReport,
  recipient: Recipient,
  news: (detail: Detail) => Block[],
): Draft["write"] {
  const { top, rest } = decisionBlocks(report, recipient);
  return (detail) => [...top, ...raceBlocks(report.view, rest, news(detail), detail)];
}

const talkAndStory = (report: SeatReport, { messages, storyLines }: Detail): Block[] => [
  ...talkBlocks(report, messages),
  ...storyBlocks(report, storyLines),
];

const REMATCH: Block = { text: 'Reply "rematch" to race the same players again.', tone: "quiet" };

const VOIDED: Block = { text: "An organiser has voided this race, so it gives no points in the season." };

const IDLE = {
  racing: "You have nothing to decide now. Your next turn will be mailed.",
  over: "The race is over.",
};

/** How the race stands, for a player who has no decision to be shown. */
function statusWriter(report: SeatReport): Draft["write"] {
  const { view } = report;
  if (view.status !== "racing") return () => placingBlocks(view);
  return (detail) => raceBlocks(view, [], talkAndStory(report, detail), detail);
}

/** An answer to a reply gives the cause, any question to confirm, and the present choices. */
function answerDraft(news: Answer, report: SeatReport, recipient: Recipient): Draft {
  const { view } = report;
  const status = news.status ? [statusText(view, recipient), ...ownSeatText(view, recipient)] : [];
  const sentences = [...sentencesOf(news), ...status];
  if (sentences.length === 0 && !news.proposal) sentences.push("Here is how to play by reply.");
  const [first, ...rest] = sentences;
  const preview = [news.proposal?.question ?? first ?? ""];
  const said = ({ riders }: Detail): Block[] => [
    ...(first ? [alertOf(first)] : []),
    ...(riders === "none" ? rest.slice(0, FEWEST_ANSWER_LINES) : rest).map((text) => ({ text })),
    ...confirmationBlocks(news, report, recipient),
  ];
  const helping = news.help ? helpBlocks(view) : [];
  if (view.you?.decision) {
    const write = turnWriter(report, recipient, (detail) => [
      ...helping,
      ...(news.status ? talkAndStory(report, detail) : []),
    ]);
    return {
      preview: [...preview, turnLine(TURN_LEADS.turn, view, recipient)],
      write: (detail) => [...said(detail), ...write(detail)],
    };
  }
  const idle =
    news.proposal || news.status || !view.you
      ? []
      : [{ text: IDLE[view.status === "racing" ? "racing" : "over"] }];
  const race = news.status ? statusWriter(report) : () => [];
  return { preview, write: (detail) => [...said(detail), ...idle, ...helping, ...race(detail)] };
}

/** A notice may pass on messages. It keeps the latest one, however little room there is. */
function noticeDraft(notice: Notice, report: SeatReport, recipient: Recipient): Draft {
  const [lead] = noticeBlocks(notice, report, recipient);
  return {
    preview: lead && "text" in lead ? [lead.text] : [],
    write: ({ messages }) => {
      const talk = report.talk.slice(-Math.max(1, messages));
      const blocks = noticeBlocks(notice, { ...report, talk }, recipient);
      return notice.kind === "message" && talk.length < report.talk.length ? [...blocks, SHORTENED] : blocks;
    },
  };
}

export function draftOf({ news, report }: GameSection, recipient: Recipient): Draft {
  const { view } = report;
  switch (news.kind) {
    case "turn":
    case "reminder":
    case "extended": {
      const alert = news.tellsOfDraw ? drawText(view) : TURN_ALERTS[news.kind];
      const table = news.tellsOfDraw ? [{ heading: "Your table" }, tableFacts(view)] : [];
      const write = turnWriter(report, recipient, (detail) => [...table, ...talkAndStory(report, detail)]);
      return {
        preview: [turnLine(TURN_LEADS[news.kind], view, recipient)],
        write: (detail) => [...(alert ? [alertOf(alert)] : []), ...write(detail)],
      };
    }
    case "answer":
      return answerDraft(news, report, recipient);
    case "result": {
      const text = resultText(view);
      return {
        preview: [text],
        write: (detail) => [
          { text, tone: "lead" },
          ...absenceBlocks(view),
          ...(view.result && view.season?.void ? [VOIDED] : []),
          ...ratingBlocks(report),
          ...placingBlocks(view),
          ...debriefBlocks(report, recipient),
          ...(view.you ? [REMATCH] : []),
          ...talkAndStory(report, detail),
        ],
      };
    }
    default:
      return noticeDraft(news, report, recipient);
  }
}

/** Whether the mail shows a decision. A notice does not, even if the player has one open. */
export const takesMove = ({ news, report }: GameSection): boolean =>
  Boolean(report.view.you?.decision) && (news.kind === "answer" || news.kind in TURN_LEADS);
