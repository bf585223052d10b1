import type { Picked } from "../../../engine/instructions.ts";
import type { ReplyText } from "../../../mail/reading/lines.ts";
import type { Request } from "../../../mail/reading/requests.ts";

/** A reply to a mail, or a form from the page behind its links. */
export interface Reply extends ReplyText {
  /** Identifies the message, and is the same for each delivery of it. */
  id: string;
  /** Only from a page: the decision that it showed, and what she picked if she typed nothing. */
  decision?: string;
  picked?: Picked;
}

export const asksFor = ({ requests }: Reply, kind: Request["kind"]): boolean =>
  requests.some((request) => request.kind === kind);
