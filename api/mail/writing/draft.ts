import type { Block } from "../../rulesets/mail-blocks.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { decisionBlocks } from "./decision.ts";
import type { GameNews, GameSection, Notice } from "./news.ts";
import { noticeBlocks } from "./notices.ts";
import { turnLine } from "./opening.ts";
import { helpBlocks, rivalBlocks, standingsBlocks, storyBlocks, talkBlocks, teamBlocks } from "./race.ts";
import type { Recipient } from "./recipient.ts";
import { placingBlocks, resultText } from "./result.ts";
import type { SeatReport } from "./seat-report.ts";
import type { Detail } from "./size.ts";

// What a mail says of one game for each kind of news, and in what order.

/** A game's part of a letter, before it is known how much room there is for it. */
export interface Draft {
  /** The lines that an inbox should show. */
  preview: string[];
  write(detail: Detail): Block[];
}

/** An answer may quote what the player wrote, which can be of any length. */
const MOST_ANSWER_CHARACTERS = 300;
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

/** The decision and all that the player needs for it, with the choice first. `news` gives what goes between the road and the riders. */
function turnWriter(
  report: SeatReport,
  recipient: Recipient,
  news: (detail: Detail) => Block[],
): Draft["write"] {
  const { view } = report;
  const { top, rest } = decisionBlocks(report, recipient);
  const road = rulesetOf(view.ruleset).mail.road(view);
  return (detail) =>
    [
      ...top,
      { plain: "== The road ==" },
      ...(detail.road ? road : road.flatMap(undrawn)),
      ...(detail.riders === "none" ? [] : rest),
      ...(detail.riders === "none" ? [] : teamBlocks(view)),
      ...news(detail),
      ...(detail.riders === "all" ? [...rivalBlocks(view), ...standingsBlocks(view)] : []),
      ...(detail.riders === "all" ? [] : [SHORTENED]),
    ].map((block) => (detail.tables ? block : asWords(block)));
}

const talkAndStory = (report: SeatReport, { messages, storyLines }: Detail): Block[] => [
  ...talkBlocks(report, messages),
  ...storyBlocks(report, storyLines),
];

function clipped(text: string): string {
  const characters = Array.from(text);
  const half = MOST_ANSWER_CHARACTERS / 2;
  return characters.length > MOST_ANSWER_CHARACTERS
    ? [...characters.slice(0, half), "…", ...characters.slice(-half)].join("")
    : text;
}

/** An answer to a reply gives the cause, and the present choices. */
function answerDraft(
  { answer, help }: Extract<GameNews, { kind: "answer" }>,
  report: SeatReport,
  recipient: Recipient,
): Draft {
  const { view } = report;
  const [first = "Here is how to play by reply.", ...rest] = answer.map(clipped);
  const said = ({ riders }: Detail): Block[] => [
    alertOf(first),
    ...(riders === "none" ? rest.slice(0, FEWEST_ANSWER_LINES) : rest).map((text) => ({ text })),
  ];
  const helping = help ? helpBlocks(view) : [];
  if (view.you?.decision) {
    const write = turnWriter(report, recipient, () => helping);
    return {
      preview: [first, turnLine(TURN_LEADS.turn, view, recipient)],
      write: (detail) => [...said(detail), ...write(detail)],
    };
  }
  const idle =
    view.status === "racing"
      ? "You have nothing to decide now. Your next turn will be mailed."
      : "The race is over.";
  return { preview: [first], write: (detail) => [...said(detail), { text: idle }, ...helping] };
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
      const alert = TURN_ALERTS[news.kind];
      const write = turnWriter(report, recipient, (detail) => talkAndStory(report, detail));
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
        write: (detail) => [{ text, tone: "lead" }, ...placingBlocks(view), ...talkAndStory(report, detail)],
      };
    }
    default:
      return noticeDraft(news, report, recipient);
  }
}

/** Whether the mail shows a decision. A notice does not, even if the player has one open. */
export const takesMove = ({ news, report }: GameSection): boolean =>
  Boolean(report.view.you?.decision) && (news.kind === "answer" || news.kind in TURN_LEADS);
