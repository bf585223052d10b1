import { stageWord } from "../../../board/words.ts";
import type { Seat } from "../../../schema/api/seat.ts";
import type { View } from "../../../schema/rulesets.ts";
import type { Banner } from "../../rulesets/mail-blocks.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import type { Race } from "./news.ts";
import { raceName } from "./race.ts";
import { type Recipient, shortTimeFor } from "./recipient.ts";

// What a player sees of a game's mail first: its subject, its preview in her inbox, and its banner.

/** Tells a game from others on the same course. */
export const gameTag = ({ id, ruleset }: Race): string =>
  `${rulesetOf(ruleset).rules.info.name} (${id.slice(0, 4)})`;

/** Gmail starts a new thread when the subject changes, so this holds nothing that can change during a game. */
export const subjectOf = (view: Race): string => `Your turns in ${raceName(view)} · ${gameTag(view)}`;

const seatOf = ({ seats, you }: View): Seat | undefined => seats[you?.seat ?? -1];

function deadlineOf({ you }: View, recipient: Recipient): string | null {
  const deadline = you?.decision?.deadline;
  return deadline ? shortTimeFor(recipient, deadline) : null;
}

/** A daily stage has no clock, but it counts only until its day ends, which is as long as it is private. */
function rankedUntil({ daily, visibility, status }: View, recipient: Recipient): string | null {
  const isDayOn = daily && visibility === "private";
  return isDayOn && status === "racing" ? shortTimeFor(recipient, daily.endsAt) : null;
}

/** Says that it is her turn, in which race and by when, in about as many characters as an inbox shows. */
export function turnLine(lead: string, view: View, recipient: Recipient): string {
  const { round, stage, stages } = view.state;
  const when = [
    stages.length > 1 ? `${stageWord(view).toLowerCase()} ${stage}` : [],
    round > 0 ? `round ${round}` : [],
  ].flat();
  const deadline = deadlineOf(view, recipient);
  const dayEnds = rankedUntil(view, recipient);
  const due = deadline ? `by ${deadline}` : dayEnds ? `finish by ${dayEnds}` : "no deadline";
  return `${[lead, ...when].join(", ")} · ${view.title} · ${due}`;
}

/** Follows the preview's first line, and is long enough to keep the reply mark out of a plain-text preview. */
export function aboutLine(view: View): string {
  const game = `${raceName(view)}, a game of ${rulesetOf(view.ruleset).rules.info.name} that is played on Gruppetto`;
  const seat = seatOf(view);
  return seat ? `${seat.team} is your team in ${game}.` : `This is about ${game}.`;
}

export function bannerOf(view: View, recipient: Recipient): Banner {
  const { stage, stages, round } = view.state;
  const isRacing = view.status === "racing";
  const isTour = isRacing && stages.length > 1;
  const deadline = deadlineOf(view, recipient);
  const dayEnds = rankedUntil(view, recipient);
  const seat = seatOf(view);
  const sentences = [
    isTour ? `${stageWord(view)} ${stage} of ${stages.length}.` : [],
    deadline ? `Play by ${deadline}.` : [],
    dayEnds ? `Finish by ${dayEnds} to be ranked.` : [],
  ];
  const ended = view.result ? "Finished" : "Called off";
  return {
    title: (isTour && stages[stage - 1]?.name) || view.title,
    progress: isRacing ? (round > 0 ? `Round ${round}` : "Start") : view.status === "lobby" ? "Lobby" : ended,
    team: seat && isRacing ? { text: seat.team, colour: seat.colour } : null,
    text: sentences.flat().join(" "),
  };
}
