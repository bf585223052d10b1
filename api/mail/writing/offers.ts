import { markedName } from "../../../schema/program-mark.ts";
import type { View } from "../../../schema/rulesets.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import { factsOf, invitedRace } from "./invitation.ts";
import type { OfferNews } from "./news.ts";
import { raceName } from "./race.ts";

// The mails about a seat that is kept for one player.

/** The mail's first sentence, and its subject. */
export function offerHeadline(news: OfferNews, view: View): string {
  if (news.kind === "bot-offer") {
    const { keptFor, team } = view.seats[news.seat] ?? {};
    return keptFor
      ? `${markedName(keptFor)} has not taken its seat in ${raceName(view)}`
      : `The program that you picked for ${team} will not ride in ${raceName(view)}`;
  }
  if (news.kind === "declined") return `${news.name} has declined a seat in ${raceName(view)}`;
  return `${view.status === "lobby" ? "A seat is kept for you" : "You are asked to be a substitute"} in ${raceName(view)}`;
}

function detailsOf(news: OfferNews, view: View): Block[] {
  if (news.kind === "bot-offer") {
    const wait = view.seats[news.seat]?.keptFor ? " Until you do, the program can still come." : "";
    return [
      {
        text: `Open the race while you are signed in, and one tap gives that seat to a built-in bot.${wait}`,
      },
    ];
  }
  if (news.kind === "declined")
    return [{ text: "Anyone with an invitation can now take it, or you can start with a bot in it." }];
  const answer = { text: "Open the race while you are signed in, to take the seat or decline it." };
  if (view.status === "lobby") return [factsOf(invitedRace(view)), answer];
  const seat = view.seats[view.offer?.seat ?? -1];
  const text = `The organiser offers you ${seat?.team}, whose player has missed a turn and can take the seat back at any time.`;
  return [{ text }, answer];
}

export const offerBlocks = (news: OfferNews, view: View): Block[] => [
  { text: `${offerHeadline(news, view)}.`, tone: "lead" },
  ...detailsOf(news, view),
];
