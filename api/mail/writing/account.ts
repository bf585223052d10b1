import { LIMITS } from "../../../schema/limits.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import type { Letter } from "./envelope.ts";
import {
  type ClubInvitationNews,
  clubInvitationLetter,
  type InvitationNews,
  invitationLetter,
} from "./invitation.ts";

export type AnyInvitation = InvitationNews | ClubInvitationNews;

export type AccountNews =
  { kind: "sign-in" | "confirm"; code: string } | { kind: "unknown" } | { kind: "moved" } | AnyInvitation;

const NOT_YOU: Block = {
  text: "If you did not ask for this, ignore it. Nothing more will be sent.",
  tone: "quiet",
};

function letter(subject: string, text: string, label: string, url: string, ...more: Block[]): Letter {
  return {
    subject,
    preview: [subject],
    blocks: [{ text: subject, tone: "lead" }, { text }, { links: [{ label, url, main: true }] }, ...more],
  };
}

/** Anyone can have these sent to any address, so only an invitation, which needs a confirmed sender, holds a user's words. */
export function accountLetter(news: AccountNews, site: string): Letter {
  const home = new URL("/", site).href;
  switch (news.kind) {
    case "confirm":
    case "sign-in": {
      const url = new URL(`/sign-in/${news.code}`, site).href;
      const lasts = `The link works once, within ${LIMITS.linkHours} hours.`;
      return news.kind === "confirm"
        ? letter(
            "Confirm your address for Gruppetto",
            `Then your turns come by mail. ${lasts}`,
            "Confirm this address",
            url,
            {
              text: "If you open it on a second device, the page asks for a code from the first. Never type a code that someone else gives you.",
            },
            NOT_YOU,
          )
        : letter(
            "Sign in to Gruppetto",
            `Open this on the device that you want to play on. ${lasts}`,
            "Sign in",
            url,
            NOT_YOU,
          );
    }
    case "unknown": {
      const text =
        "Someone asked to sign in with this address, but no player has it. If you race under another, try that one. Or give a name, and add this address in your settings.";
      return letter("No Gruppetto player has this address", text, "Go to Gruppetto", home, NOT_YOU);
    }
    case "moved": {
      const text =
        "Your account now has another address, and this one gets no more mail. If that was not you, tell whoever runs the site.";
      return letter("Your Gruppetto address has changed", text, "Go to Gruppetto", home);
    }
    case "invitation":
      return invitationLetter(news);
    case "club-invitation":
      return clubInvitationLetter(news);
  }
}
