import { awaitsRatings, PROVISIONAL, reasonFor, signedChange } from "../../../board/rating-words.ts";
import { leavingsOf } from "../../../board/seat-names.ts";
import { stageWord, whyCancelled } from "../../../board/words.ts";
import { markedName } from "../../../schema/program-mark.ts";
import type { View } from "../../../schema/rulesets.ts";
import { ordinal } from "../../../schema/words.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import { rulesetOf } from "../../rulesets/registry.ts";
import { gameUrl } from "./game-url.ts";
import { leadersOnTime, nameOf, raceName } from "./race.ts";
import type { Recipient } from "./recipient.ts";
import type { SeatReport } from "./seat-report.ts";

// The part of a letter that tells how a game ended.

/** The player's place and the winner, or why the game was called off. */
export function resultText(view: View): string {
  const { result, seats, you } = view;
  if (!result) return `${whyCancelled(view)}${view.season ? " It gives no points in the season." : ""}`;
  // A game of several races is a season too, which must not be taken for the club's.
  const whole = view.season ? "game" : "season";
  const over = `The ${stageWord(view) === "Race" ? whole : "race"} is over`;
  if (result.winner === you?.seat)
    return `${over}, and you win! You are 1st of ${seats.length} in ${raceName(view)}.`;
  const place = seats[you?.seat ?? -1]?.place;
  const joint = seats.filter((other) => other.place === place).length > 1 ? "joint " : "";
  const own = place ? ` You are ${joint}${ordinal(place)} of ${seats.length} in ${raceName(view)}.` : "";
  return `${over}.${own} ${nameOf(seats[result.winner])} wins.`;
}

/** What a rated race did to her rating, and why. */
export function ratingBlocks({ view, ratings }: SeatReport): Block[] {
  if (!awaitsRatings(view)) return [];
  if (!ratings)
    return [{ text: "This race is rated. Its page shows the changes of rating, once they are counted." }];
  const { own, changes } = ratings;
  if (!own) return [{ text: "You rode as a substitute, so this race does not move your rating." }];
  const moved = own.exempt
    ? `stays at ${own.after}`
    : `goes from ${own.before} to ${own.after} (${signedChange(own)})`;
  return [
    { text: `Your rating ${moved}. ${reasonFor(own, changes)}` },
    ...(own.provisional && !own.exempt ? [{ text: PROVISIONAL, tone: "quiet" } as const] : []),
  ];
}

/** Offers the debrief to one who had a seat at the finish. */
export function debriefBlocks(report: SeatReport, recipient: Recipient): Block[] {
  if (!report.view.result || !report.view.you) return [];
  return [{ links: [{ label: "See your debrief", url: gameUrl(report, recipient, "/debrief") }] }];
}

/** The column of a result table that says what ranked the teams, if anything is counted. */
function scoreColumn(view: View): { name: string; cells: string[] } | null {
  const { mail } = rulesetOf(view.ruleset);
  const scores = view.seats.flatMap(({ seat }) => mail.score?.(view, seat) ?? []);
  if (scores.length > 0) return { name: "Best rider", cells: scores };
  const { points } = view.state;
  return points.some((total) => total > 0) ? { name: "Points", cells: points.map(String) } : null;
}

/** Every team's place, with its player's name. */
export function placingBlocks(view: View): Block[] {
  if (!view.result) return [];
  const score = scoreColumn(view);
  const rows = view.seats
    .map((seat) => ({ seat, place: seat.place ?? view.seats.length }))
    .sort((a, b) => a.place - b.place)
    .map(({ seat, place }) => ({
      badge: { text: ordinal(place), colour: seat.colour },
      name: `${nameOf(seat)}${seat.seat === view.you?.seat ? ", you" : ""}`,
      cells: score?.cells.slice(seat.seat, seat.seat + 1) ?? [],
    }));
  const { mail } = rulesetOf(view.ruleset);
  const verdict = mail.verdict?.(view);
  const podium = mail.podium(view).map((name, place) => `${ordinal(place + 1)} ${name}`);
  return [
    ...(verdict ? [{ text: verdict }] : []),
    {
      table: { caption: "Result", columns: score ? [score.name] : [], rows },
      plain: rows.map(({ badge, name, cells }) =>
        [`${badge.text} ${name}`, ...cells].join(`, ${score?.name.toLowerCase()}: `),
      ),
    },
    ...leavingsOf(view).map((leaver) => ({ text: `${markedName(leaver)} ${leaver.did}.` })),
    ...(podium.length > 0 ? [{ text: `At the last finish line: ${podium.join(", ")}.` }] : []),
    ...leadersOnTime(view),
    ...(mail.standings?.(view) ?? []),
  ];
}
