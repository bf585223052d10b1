import { counted } from "../../../schema/words.ts";
import type { Block, Link } from "../../rulesets/mail-blocks.ts";
import { replyAddress } from "../marks.ts";
import { sentencesOf } from "./answer.ts";
import { type Draft, draftOf, takesMove } from "./draft.ts";
import type { Letter } from "./envelope.ts";
import { type Answer, type GameSection, isAboutOffer, type Race } from "./news.ts";
import { offerHeadline } from "./offers.ts";
import { aboutLine, bannerOf, gameTag, subjectOf } from "./opening.ts";
import { raceName } from "./race.ts";
import type { Recipient } from "./recipient.ts";
import { seasonLink } from "./season-table.ts";
import type { SeatReport } from "./seat-report.ts";
import { fitted } from "./size.ts";

// The letter about one game, and the digest of several.

/** The key is in the fragment, which browsers send to no server. */
function pageLinks({ view, key }: SeatReport, recipient: Recipient): Link[] {
  const url = new URL(`/games/${view.id}${key ? `#mail=${key}` : ""}`, recipient.site).href;
  return [{ label: "Open the race", url }, ...(view.season ? [seasonLink(view.season.id, recipient)] : [])];
}

function footnote({ view }: SeatReport): Block {
  const late = view.you?.decision?.deadline ? "After the deadline, the turn is played for you. " : "";
  return {
    text: `${late}A line that starts "say:" goes to the table, and "help" lists all that a reply can say.`,
    tone: "quiet",
  };
}

export function gameLetter(item: GameSection, recipient: Recipient): Letter {
  const { news, report } = item;
  const { view, key } = report;
  const { preview, write } = draftOf(item, recipient);
  return {
    subject: isAboutOffer(news) ? `Gruppetto: ${offerHeadline(news, view)}` : subjectOf(view),
    preview: [...preview, aboutLine(view)],
    blocks: fitted([
      (detail) => [
        { banner: bannerOf(view, recipient), plain: "" },
        ...write(detail),
        { links: pageLinks(report, recipient) },
        ...(takesMove(item) ? [footnote(report)] : []),
      ],
    ]),
    ...(!isAboutOffer(news) && { thread: `game.${view.id}` }),
    turnKey: key,
    isAnswer: news.kind === "answer",
  };
}

/** An answer to a player who has no seat any more. It tells nothing of the race, and takes no reply. */
export function unseatedLetter(race: Race, answer: Answer): Letter {
  const sentences = sentencesOf(answer);
  return {
    subject: subjectOf(race),
    preview: sentences.slice(0, 1),
    blocks: sentences.map((text) => ({ text })),
    thread: `game.${race.id}`,
    isAnswer: true,
  };
}

/** Tells a substitute that she is needed no longer. It takes no reply. */
export function recallLetter(race: Race): Letter {
  const lead = `You no longer stand in at ${raceName(race)}.`;
  const why = "The seat's own player has taken it back, or an organiser has reassigned it.";
  return {
    subject: subjectOf(race),
    preview: [lead],
    blocks: [{ text: lead, tone: "lead" }, { text: `${why} You have no more turns to play there.` }],
    thread: `game.${race.id}`,
  };
}

const NOT_TO_THE_DIGEST = "Send that to this race, and not to the digest:";

/** A reply to the digest itself could not say which game it is for, so each game has an address of its own. */
function digestWriter(item: GameSection, recipient: Recipient): Draft["write"] {
  const { view, key } = item.report;
  const { preview, write } = draftOf(item, recipient);
  const banner = bannerOf(view, recipient);
  const plain = [`##### ${view.title} · ${gameTag(view)} #####`, ...(takesMove(item) ? preview : [])].join(
    "\n",
  );
  const address = key && {
    label: takesMove(item) ? "Write your move" : "Write to this race",
    url: `mailto:${replyAddress(key, recipient.domain)}`,
  };
  const links = [...(address && !takesMove(item) ? [address] : []), ...pageLinks(item.report, recipient)];
  // A decision says how to reply, so it must also say where.
  const withAddress = (block: Block): Block =>
    address && "prompt" in block
      ? { ...block, blocks: [...block.blocks, { text: NOT_TO_THE_DIGEST, tone: "quiet", link: address }] }
      : block;
  return (detail) => [
    { banner: { ...banner, text: `${banner.text} ${gameTag(view)}`.trim() }, plain },
    ...write(detail).map(withAddress),
    { buttons: [{ buttons: links.map((link) => ({ ...link, title: link.label, notes: [] })) }] },
    { divider: true },
  ];
}

/** The games that wait for the player come first, and of those the one with the nearest deadline. */
export function digestLetter(items: readonly GameSection[], recipient: Recipient): Letter {
  const dueAt = ({ report }: GameSection): string => report.view.you?.decision?.deadline ?? "never";
  const turns = items.filter(takesMove).sort((a, b) => dueAt(a).localeCompare(dueAt(b)));
  const ordered = [...turns, ...items.filter((item) => !takesMove(item))];
  const subject = `Gruppetto: ${turns.length > 0 ? `your turn in ${counted(turns.length, "race")}` : "news of your races"}`;
  const how =
    "Each race has its own links and its own address to write to. A reply to this mail moves nothing.";
  return {
    subject,
    preview: [
      ...ordered.slice(0, 1).flatMap((item) => draftOf(item, recipient).preview),
      `This digest has news of ${counted(items.length, "race")}.`,
    ],
    blocks: [
      ...fitted(ordered.map((item) => digestWriter(item, recipient))),
      ...(turns.length > 0 ? [{ text: how, tone: "quiet" } as const] : []),
    ],
  };
}
