import { CANCELLED } from "../../../board/words.ts";
import type { View } from "../../../schema/rulesets.ts";
import { counted, listOf, ordinal } from "../../../schema/words.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { replyAddress } from "../marks.ts";
import type { Letter } from "./envelope.ts";
import type { GameNews, GameSection } from "./news.ts";
import { noticeBlocks } from "./notices.ts";
import {
  helpBlocks,
  nameOf,
  progressText,
  roadBlocks,
  standingsBlocks,
  storyBlocks,
  talkBlocks,
} from "./race.ts";
import { type Recipient, timeFor } from "./recipient.ts";
import type { SeatReport } from "./seat-report.ts";

/** The subject is the same for every mail of a game, which most clients need to thread them. */
function subjectOf({ id, title, ruleset, seats, you }: View): string {
  const rivals = seats.flatMap(
    ({ seat, kind, name }) => (kind === "player" && seat !== you?.seat && name) || [],
  );
  return `${rulesetOf(ruleset).rules.info.name} · ${title}${rivals.length > 0 ? `, with ${listOf(rivals)}` : ""} (${id.slice(0, 4)})`;
}

function decisionBlocks({ view, key }: SeatReport, recipient: Recipient): Block[] {
  const decision = view.you?.decision;
  if (!decision || !key) return [];
  const { mail } = rulesetOf(view.ruleset);
  const sensible = mail.sensible?.(view);
  const isLinked = ({ id }: { id: string }): boolean => sensible?.includes(id) ?? true;
  const others = decision.choices.filter((choice) => !isLinked(choice)).map(({ id }) => id);
  const page = new URL(`/turn/${key}`, recipient.site).href;
  const links = decision.choices
    .filter(isLinked)
    .map(({ id, label }) => ({ id, label, url: `${page}?choice=${encodeURIComponent(id)}` }));
  return [
    { heading: decision.prompt },
    ...mail.briefing(view),
    {
      links:
        others.length > 0
          ? [...links, { label: `All ${decision.choices.length} choices`, url: page }]
          : links,
    },
    ...(others.length > 0
      ? [{ text: `Also open to you: ${others.join(", ")}.`, tone: "quiet" } as const]
      : []),
    { text: mail.hint(view) },
    ...(decision.deadline
      ? [{ text: `Play by ${timeFor(recipient, decision.deadline)}, or the turn is played for you.` }]
      : []),
  ];
}

function pageLink({ id }: View, { site }: Recipient): Block {
  return { links: [{ label: "Open the race", url: new URL(`/games/${id}`, site).href }] };
}

function resultBlocks(report: SeatReport): Block[] {
  const { view } = report;
  if (!view.result) return [{ text: CANCELLED[view.cancelledBy ?? "host"], tone: "lead" }];
  const { winner } = view.result;
  const podium = rulesetOf(view.ruleset)
    .mail.podium(view)
    .map((name, place) => `${ordinal(place + 1)} ${name}`);
  return [
    {
      text:
        winner === view.you?.seat
          ? "The race is over, and you win!"
          : `The race is over. ${nameOf(view.seats[winner])} wins.`,
      tone: "lead",
    },
    ...(podium.length > 0 ? [{ text: `At the last finish line: ${podium.join(", ")}.` }] : []),
    ...standingsBlocks(view),
    ...storyBlocks(report),
    ...talkBlocks(report),
  ];
}

/** An answer to a reply is short: the cause, and the present choices. */
function answerBlocks(
  { answer, help }: Extract<GameNews, { kind: "answer" }>,
  report: SeatReport,
  recipient: Recipient,
): Block[] {
  const [first = "Here is how to play by reply.", ...rest] = answer;
  const decision = decisionBlocks(report, recipient);
  const idle =
    report.view.status === "racing"
      ? "You have nothing to decide now. Your next turn will be mailed."
      : "The race is over.";
  return [
    { text: first, tone: "lead" },
    ...rest.map((text) => ({ text })),
    ...(decision.length > 0 ? [...decision, ...roadBlocks(report.view)] : [{ text: idle }]),
    ...(help ? helpBlocks(report.view) : []),
  ];
}

const TURN_LEADS = {
  turn: "Your turn",
  reminder: "Reminder: time is running out on your turn",
  extended: "The server was away, so you have more time for your turn",
};

function blocksOf({ news, report }: GameSection, recipient: Recipient): Block[] {
  const { view } = report;
  switch (news.kind) {
    case "turn":
    case "reminder":
    case "extended":
      return [
        {
          text: `${TURN_LEADS[news.kind]}, ${progressText(view)}. You are ${view.seats[view.you?.seat ?? -1]?.team}.`,
          tone: "lead",
        },
        ...talkBlocks(report),
        ...storyBlocks(report),
        ...roadBlocks(view),
        ...decisionBlocks(report, recipient),
        ...standingsBlocks(view),
      ];
    case "answer":
      return answerBlocks(news, report, recipient);
    case "result":
      return resultBlocks(report);
    default:
      return noticeBlocks(news, report, recipient);
  }
}

const FOOTNOTE: Block = {
  text: 'A line that starts "say:" goes to the table, and "help" lists all that a reply can say.',
  tone: "quiet",
};

export function gameLetter(item: GameSection, recipient: Recipient): Letter {
  const { view, key } = item.report;
  return {
    subject: subjectOf(view),
    blocks: [...blocksOf(item, recipient), pageLink(view, recipient), ...(key ? [FOOTNOTE] : [])],
    thread: `game.${view.id}`,
    turnKey: key,
    isAnswer: item.news.kind === "answer",
  };
}

/** A reply to the digest itself could not say which game it is for, so each game has an address of its own. */
export function digestLetter(items: readonly GameSection[], recipient: Recipient): Letter {
  const turns = items.filter(({ report }) => report.key).length;
  const subject = `Gruppetto: ${turns > 0 ? `your turn in ${counted(turns, "race")}` : "news of your races"}`;
  const sections = items.flatMap((item): Block[] => {
    const { view, key } = item.report;
    const address = key && replyAddress(key, recipient.domain);
    const write = address ? [{ label: "Write your move for this race", url: `mailto:${address}` }] : [];
    return [
      { text: subjectOf(view), tone: "title" },
      ...blocksOf(item, recipient),
      ...(address ? [{ links: write }] : []),
      pageLink(view, recipient),
    ];
  });
  const how: Block = {
    text: "Each race has its own links and its own address to write to. A reply to this mail moves nothing.",
  };
  return { subject, blocks: [{ text: subject, tone: "lead" }, ...(turns > 0 ? [how] : []), ...sections] };
}
