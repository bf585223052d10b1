import type { View } from "../../schema/rulesets.ts";
import type { Block, ButtonRow, Face } from "./mail-blocks.ts";

/** A choice or an action that has a button in the mail. */
export interface Offer extends Face {
  kind: "choice" | "action";
  id: string;
  label: string;
  /** What to write in a reply, if that is not the id. */
  typed?: string;
  main?: boolean;
}

/** A ruleset's part of a mail. The section is made from the player's view, so it can tell no secret. */
export interface MailSection<Own extends View = View> {
  /** The buttons for the present decision. They must leave room for the road on a phone's first screen, so some choices may have none. */
  offers(view: Own): ButtonRow<Offer>[];
  /** The label of a link to the turn's page, if the player can do more there than choose. */
  pageLabel?(view: Own): string | null;
  /** The player's hand in words, if she holds one. */
  hand?(view: Own): string | null;
  /** What has just come up that bears on the decision, the most pressing first. */
  alerts(view: Own): string[];
  /** The road around the player's riders, the whole course's profile, and what is coming in words. */
  road(view: Own): Block[];
  /** The player's own riders. */
  team(view: Own): Block[];
  /** What anyone may know of the other riders. */
  rivals(view: Own): Block[];
  /** What holds for everyone, such as the weather, for a page that draws the road and the riders in its own way. */
  conditions?(view: Own): Block[];
  /** What wins, and where the teams' points came from. It follows their totals. */
  standings?(view: Own): Block[];
  /** The rules that the game was set up with, for an invitation. */
  terms?(view: Own): string[];
  /** What a team was ranked by, where that is not its points. */
  score?(view: Own, seat: number): string | null;
  /** Why the winner won. */
  verdict?(view: Own): string | null;
  /** How to answer the present decision, in a line or two, with the simplest reply first. */
  hint(view: Own): string;
  /** Everything that a reply can say. */
  help: string[];
  /** The names of the first few riders at the finish. */
  podium(view: Own): string[];
}
