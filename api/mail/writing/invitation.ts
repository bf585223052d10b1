import { clockText } from "../../../board/clock-words.ts";
import { RATED_TERMS } from "../../../board/rating-words.ts";
import { occupantName } from "../../../board/seat-names.ts";
import { stageWord } from "../../../board/words.ts";
import type { Club } from "../../../schema/api/club.ts";
import { isRunning } from "../../../schema/api/game.ts";
import type { View } from "../../../schema/rulesets.ts";
import { counted, listOf } from "../../../schema/words.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import type { Letter } from "./envelope.ts";
import { raceName } from "./race.ts";

/** What an invitation says of its game. It is stored until the mail is sent. */
export interface InvitedRace {
  name: string;
  /** Each stage's course. */
  courses: string[];
  /** The time for a turn; null for no limit. */
  clockSeconds: number | null;
  /** The names of the players and bots who have a seat. */
  players: string[];
  freeSeats: number;
  /** What its stages are called, and the rules that it was set up with. An older release stored neither. */
  stageWord?: string;
  terms?: string[];
  rated?: boolean;
}

export interface InvitationNews {
  kind: "invitation";
  from: string;
  game: string;
  url: string;
  /** Missing from an invitation that an older release queued. */
  race?: InvitedRace;
}

export interface ClubInvitationNews {
  kind: "club-invitation";
  from: string;
  club: string;
  members: number;
  /** The names of the newest seasons that can be entered. */
  seasons: string[];
  url: string;
}

export function invitedRace(view: View): InvitedRace {
  const players = view.seats.flatMap((seat) => occupantName(seat) ?? []);
  return {
    name: raceName(view),
    courses: view.state.stages.map(({ name }) => name),
    clockSeconds: view.clock?.seconds ?? null,
    players,
    freeSeats: view.seats.length - players.length,
    stageWord: stageWord(view),
    terms: rulesetOf(view.ruleset).mail.terms?.(view),
    rated: view.rated,
  };
}

export const courseAndClock = ({
  courses,
  clockSeconds,
  stageWord = "Stage",
  rated,
}: InvitedRace): string[] => [
  `${courses.length > 1 ? `${stageWord}s` : "Course"}: ${listOf(courses)}.`,
  `Clock: ${clockText(clockSeconds)}.`,
  ...(rated ? [RATED_TERMS] : []),
];

export function factsOf(race: InvitedRace): Block {
  const { players, freeSeats, terms = [] } = race;
  const free = `${counted(freeSeats, "seat")} ${freeSeats === 1 ? "is" : "are"} free.`;
  return {
    list: [
      ...courseAndClock(race),
      `Players: ${players.length > 0 ? listOf(players) : "none yet"}. ${free}`,
      ...terms,
    ],
  };
}

export function invitationLetter({ from, game, url, race }: InvitationNews): Letter {
  const lead = `${from} invites you to race${race ? ` in ${race.name}` : ""}.`;
  const needed = race?.rated
    ? "For a rated race you give a name, and confirm your email address."
    : "You need only give a name.";
  return {
    subject: `Gruppetto: ${from} invites you to race`,
    preview: [lead],
    blocks: [
      { text: lead, tone: "lead" },
      {
        text: `${game} is a cycling board game, played a turn at a time, whenever you are free. ${needed}`,
      },
      ...(race ? [factsOf(race)] : []),
      { links: [{ label: "See the race and join", url, main: true }] },
    ],
  };
}

const SEASONS_NAMED = 3;

export function invitedClub({
  name,
  members,
  seasons,
}: Club): Pick<ClubInvitationNews, "club" | "members" | "seasons"> {
  const open = seasons.filter(isRunning).slice(0, SEASONS_NAMED);
  return { club: name, members: members.length, seasons: open.map((season) => season.name) };
}

export function clubInvitationLetter({ from, club, members, seasons, url }: ClubInvitationNews): Letter {
  const lead = `${from} invites you to join the club ${club}.`;
  return {
    subject: `Gruppetto: ${from} invites you to join ${club}`,
    preview: [lead],
    blocks: [
      { text: lead, tone: "lead" },
      {
        text: "Its members ride seasons of cycling board games, a turn at a time, whenever they are free. You need only give a name.",
      },
      {
        list: [
          `It has ${counted(members, "member")}.`,
          ...(seasons.length > 0 ? [`Once you have joined, you can enter ${listOf(seasons)}.`] : []),
        ],
      },
      { links: [{ label: "See the club and join", url, main: true }] },
    ],
  };
}
