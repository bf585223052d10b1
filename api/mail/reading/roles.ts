import { withoutAccents } from "../../engine/typed-words.ts";
import { coreOf, isCourtesy, isGreeting, isPreamble, isSignOff, moveOn } from "./courtesy.ts";
import { isMove, LONGEST_MOVE, mentionsMove, wordsIn } from "./move-words.ts";
import { SECOND_THOUGHT } from "./phrases.ts";
import { type Request, requestIn } from "./requests.ts";
import {
  couldBeName,
  hasContact,
  isFooterLine,
  isOwnName,
  isSignatureLine,
  JOB,
  type Writer,
  withoutDevice,
} from "./signature.ts";

// Giving each line of a reply its role. A line with no known role is `unread`, which makes the whole reply unsure.

export type Role =
  | { is: "move"; move: string }
  | { is: "request"; request: Request }
  /** Her name or initial, which could have been a move. */
  | { is: "initial" }
  | { is: "harmless" | "unread" };

const EMOTICON = /(?<=^|\s)[:;]-?[DPSOp()](?=\s|$)/g;
const HARMLESS: Role = { is: "harmless" };
const UNREAD: Role = { is: "unread" };

/** Reads a reply's lines in order, as a line's role depends on what came before it. */
export class RoleFinder {
  readonly #writer: Writer;
  #hasMoved = false;
  #hasAsked = false;
  /** Whether there has been anything but a greeting. */
  #hasWritten = false;
  #hasSignedOff = false;
  #hasSigned = false;
  /** Whether the line above is in her signature, where a line such as "Head of sales" needs no capitals. */
  #isInSignature = false;
  #isBelowDashes = false;
  #footerAbove: string | null = null;

  constructor(writer: Writer) {
    this.#writer = writer;
  }

  /** Call it on passing the quote. */
  beginPart(): void {
    this.#hasSigned = this.#hasMoved || this.#hasAsked;
    this.#hasWritten = this.#hasSigned;
    this.#hasSignedOff &&= this.#hasSigned;
    [this.#isInSignature, this.#isBelowDashes, this.#footerAbove] = [false, false, null];
  }

  roleOf(typed: string, next: string): Role {
    const whole = withoutAccents(typed).replace(EMOTICON, "");
    const footerAbove = this.#footerAbove;
    if (whole === "") {
      this.#isInSignature = false;
      // A footer may have several paragraphs, but no sentence runs on from one to the next.
      this.#footerAbove &&= ".";
      return HARMLESS;
    }
    this.#footerAbove = null;
    if (whole === "--") this.#isBelowDashes = true;
    const line = withoutDevice(whole);
    if (!/[\p{L}\p{N}?👍👎❌🚫🤔]/u.test(line)) return HARMLESS;
    if (
      this.#isBelowDashes &&
      !/^(?:p\.? ?s|edit|correction|actually|no\b|wait|oops|sorry|\*\S+$)/i.test(line)
    )
      return HARMLESS;

    const role = line.length > LONGEST_MOVE ? null : this.#roleOfShort(line, withoutAccents(next));
    if (!role && isFooterLine(line, withoutAccents(next), footerAbove)) this.#footerAbove = line;
    const isTail = role?.is === "move" && footerAbove !== null && isFooterLine(line, "", footerAbove);
    const found = this.#footerAbove !== null || isTail ? HARMLESS : (role ?? UNREAD);
    this.#hasMoved ||= found.is === "move";
    this.#hasAsked ||= found.is === "request";
    this.#hasWritten ||= !isGreeting(line, this.#writer);
    this.#hasSigned ||= this.#footerAbove !== null;
    return found;
  }

  #roleOfShort(line: string, next: string): Role | null {
    const writer = this.#writer;
    if (line === "say:") return HARMLESS;
    const signed = this.#hasWritten ? this.#roleOfName(line) : null;
    if (signed) return signed;

    const move = moveOn(line, !this.#hasMoved, writer);
    if (move !== null) {
      const isAfterthought = this.#hasMoved && (this.#hasSignedOff || this.#hasSigned);
      this.#hasSignedOff = isSignOff(line.slice(line.indexOf(move) + move.length));
      this.#hasSigned = false;
      return isAfterthought || this.#mayBeSigned(line, move) ? UNREAD : { is: "move", move };
    }
    if (this.#hasMoved && /^\?+$/.test(line)) return UNREAD;
    const asked = coreOf(line, true, writer, (core) => requestIn(core) !== null);
    const request = asked === null ? null : requestIn(asked);
    if (request) return { is: "request", request };

    const isAfter = this.#hasMoved || this.#hasAsked;
    if (isCourtesy(line, writer)) {
      this.#hasSignedOff ||= isSignOff(line);
      this.#hasSigned ||= isAfter && wordsIn(line).some((word) => isOwnName(word, writer));
      return HARMLESS;
    }
    if (!isAfter && isPreamble(line, writer)) return HARMLESS;
    return this.#isSignature(line, next) ? HARMLESS : null;
  }

  /** The role of a line that is, or may be, her name. */
  #roleOfName(line: string): Role | null {
    const writer = this.#writer;
    const isOwn = isOwnName(line, writer);
    const isLikelyName =
      couldBeName(line, writer) && (this.#hasSignedOff || /\p{Lu}\S* \p{Lu}\p{Ll}/u.test(line));
    if (!isOwn && !isLikelyName) return null;
    this.#hasSigned = true;
    this.#isInSignature ||= isOwn;
    if (!isMove(line, writer.vocabulary)) return HARMLESS;
    if (this.#hasMoved) return { is: "initial" };
    return isOwn && this.#hasSignedOff ? HARMLESS : UNREAD;
  }

  /** In "7 - E" and in "Thanks, E" the last letter may be a card, or Emma's initial. */
  #mayBeSigned(line: string, move: string): boolean {
    const before = line.slice(0, Math.max(0, line.lastIndexOf(move)));
    const isName = isOwnName(move, this.#writer) || (/^\p{Lu}\W*$/u.test(move) && isSignOff(before));
    if (isName) return /\p{L}/u.test(before) && !isGreeting(before, this.#writer);
    const last = /(?<! for)[\s,.–—/-](\p{Lu})\W*$/u.exec(move)?.[1];
    return last !== undefined && isOwnName(last, this.#writer);
  }

  #isSignature(line: string, next: string): boolean {
    const { vocabulary } = this.#writer;
    const isEnclosed =
      isSignatureLine(next, this.#writer) && !isCourtesy(next, this.#writer) && withoutDevice(next) !== "";
    const isPlain = !SECOND_THOUGHT.test(line) && !mentionsMove(line, vocabulary);
    if (this.#isInSignature && isPlain && (isEnclosed || JOB.test(line))) return true;
    const startsWithName = isOwnName(wordsIn(line).slice(0, 2).join(" "), this.#writer);
    const opensOne =
      startsWithName ||
      hasContact(line) ||
      (!mentionsMove(line, vocabulary) && /\p{Lu}\p{Ll}+\W.*\p{Lu}/u.test(line));
    if (!(this.#hasSigned || opensOne) || !isSignatureLine(line, this.#writer)) return false;
    // One capitalised word on its own could be any order at all.
    if (wordsIn(line).length === 1 && !this.#isInSignature && !hasContact(line)) return false;
    [this.#hasSigned, this.#isInSignature] = [true, true];
    return true;
  }
}
