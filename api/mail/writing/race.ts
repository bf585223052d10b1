import { nameAndTeam } from "../../../board/seat-names.ts";
import { gapOf, missedFinishes, teamsInOrder } from "../../../board/words.ts";
import type { Seat } from "../../../schema/api/seat.ts";
import type { View } from "../../../schema/rulesets.ts";
import { counted } from "../../../schema/words.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import type { SeatReport } from "./seat-report.ts";
import { FULL_DETAIL } from "./size.ts";

// The parts of a letter, or of the page behind its links, that tell of the race.

export const nameOf = (seat: Seat | undefined): string => (seat ? nameAndTeam(seat) : "");

/** The game's title, as it reads within a sentence. A name such as "A tour of Flanders" keeps its capital. */
export const raceName = ({ title }: Pick<View, "title">): string =>
  title.replace(/^A (?=tour of \d+ stages$|season of \d+ races$)/, "a ");

/** What has happened since the player last moved, without rivals' routine moves. After a long absence, only the stages' winners and the end are told. */
export function storyBlocks({ view, story }: SeatReport, most = FULL_DETAIL.storyLines): Block[] {
  const told = story.filter(({ kind, seat }) => kind !== "routine" || seat === view.you?.seat);
  const lines = told.flatMap(({ kind, text }, index) => {
    if (kind === "round") return [];
    const before = told[index - 1];
    return before?.kind === "round" ? `${before.text}: ${text}` : text;
  });
  if (lines.length === 0 || most === 0) return [];
  const end =
    lines.length > most ? ["(Earlier events are on the race's page.)", ...lines.slice(-most)] : lines;
  return [{ heading: "Since you last moved" }, { list: [...missedFinishes(view), ...end] }];
}

/** If there is no room for every message, private ones are kept before public ones, and later before earlier. */
export function talkBlocks({ view, talk }: SeatReport, most = FULL_DETAIL.messages): Block[] {
  if (talk.length === 0) return [];
  const kept = talk
    .toReversed()
    .sort((a, b) => Number(a.to === null) - Number(b.to === null))
    .slice(0, most);
  const list = talk
    .filter((message) => kept.includes(message))
    .map(
      ({ seat, name, program, to, text }) =>
        `${nameAndTeam({ kind: "player", name, program, team: view.seats[seat]?.team ?? "" })}${to === null ? "" : ", to you alone"}: “${text}”`,
    );
  const left = talk.length - kept.length;
  if (left > 0)
    list.unshift(`(The race's page has ${counted(left, kept.length > 0 ? "more message" : "new message")}.)`);
  return [{ heading: "Table talk" }, { list }];
}

/** A tour's best riders on time, once a stage is over. */
export function leadersOnTime({ state: { classification, riders } }: View): Block[] {
  const leaders = classification
    .slice(0, 5)
    .map((timing) => `${riders.find(({ id }) => id === timing.rider)?.name} ${gapOf(timing)}`);
  return leaders.length > 0 ? [{ text: `On time: ${leaders.join(", ")}.` }] : [];
}

/** Who rides for each team, with its points once there are any. */
export function standingsBlocks(view: View): Block[] {
  const { points } = view.state;
  const isScored = points.some((total) => total > 0);
  const rows = teamsInOrder(view).map((seat) => ({
    badge: { text: "\u2003", colour: seat.colour },
    name: nameOf(seat),
    cells: isScored ? [`${points[seat.seat]}`] : [],
  }));
  return [
    { heading: isScored ? "Points" : "Teams" },
    {
      table: { caption: "Player", columns: isScored ? ["Points"] : [], rows },
      plain: rows.map(({ name, cells }) => [name, ...cells].join(": ")),
    },
    ...leadersOnTime(view),
    ...(rulesetOf(view.ruleset).mail.standings?.(view) ?? []),
  ];
}

const headed = (heading: string, blocks: Block[]): Block[] =>
  blocks.length > 0 ? [{ heading }, ...blocks] : [];

export const teamBlocks = (view: View): Block[] =>
  headed("Your riders", rulesetOf(view.ruleset).mail.team(view));

export const conditionBlocks = (view: View): Block[] =>
  headed("Conditions", rulesetOf(view.ruleset).mail.conditions?.(view) ?? []);

export const rivalBlocks = (view: View): Block[] =>
  headed("Rivals", rulesetOf(view.ruleset).mail.rivals(view));

export function helpBlocks(view: View): Block[] {
  const always = [
    'A line that starts "say:" goes to the table. Nothing else that you write is ever passed on.',
    '"status" tells how the race stands, and whom it waits for.',
    '"holiday 7" stops your clock for 7 days, and "back" ends a holiday or takes your seat back from a bot or a substitute.',
    '"resign" gives your seat to a bot for good, and "rematch" follows a race that is over.',
    'Between turns, reply to your latest mail. You are asked to confirm holiday, back, resign and rematch with "yes".',
    '"help" sends this again.',
  ];
  return [{ heading: "What a reply can say" }, { list: [...rulesetOf(view.ruleset).mail.help, ...always] }];
}
