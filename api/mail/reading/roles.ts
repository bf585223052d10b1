import { DOUBT_SIGNS, withoutAccents } from "../../engine/typed-words.ts";
import { coreOf, isCourtesy, isGreeting, isPreamble, isSignOff, moveOn } from "./courtesy.ts";
import { withoutDevice } from "./device.ts";
import { footerLines } from "./footer.ts";
import { respelled } from "./guess.ts";
import { isMove, LONGEST_MOVE, mentionsMove, wordsIn } from "./move-words.ts";
import { SECOND_THOUGHT } from "./phrases.ts";
import { type Request, requestIn } from "./requests.ts";
import {
  couldBeName,
  fitsSignature,
  hasContact,
  holdsFullName,
  isAddress,
  isOwnName,
  marksSignature,
  type Writer,
} from "./signature.ts";

// Giving each line of a reply its role. A line with no known role is `unread`, which makes the whole reply unsure.

export type Role =
  | { is: "move"; move: string }
  | { is: "request"; request: Request }
  /** Her name or initial, which could have been a move. */
  | { is: "initial" }
  /** `mayBeSignature` says that it stands below her name, and shows no sign of taking anything back. */
  | { is: "unread"; mayBeSignature?: boolean }
  | { is: "harmless" };

export type ReadLine = Role & { line: string };

const HARMLESS: Role = { is: "harmless" };
const UNREAD: Role = { is: "unread" };
const EMOTICON = /(?<=^|\s)[:;]-?[DPSOp()](?=\s|$)/g;
const SAYS_SOMETHING = new RegExp(`[\\p{L}\\p{N}?👍${DOUBT_SIGNS}]`, "u");
/** A signature has no more lines without a contact, an address or a job among them. */
const SIGNATURE_REACH = 3;
/** Below `--`, a line with more words than this is a motto, though it holds a word of a move. */
const LONGEST_ORDER = 7;

const isWayToReach = (line: string): boolean => hasContact(line) || isAddress(line);

/** Reads a reply's lines in order, as a line's role depends on what came before it. */
export class RoleFinder {
  readonly #writer: Writer;
  #hasMoved = false;
  #hasAsked = false;
  /** Whether there has been anything but a greeting. */
  #hasWritten = false;
  #hasSignedOff = false;
  /** Whether her letter has ended: with her name, a footer or the quote. */
  #hasEnded = false;
  /** The line above, if it is her name or part of her signature. */
  #signatureAbove: string | null = null;

  constructor(writer: Writer) {
    this.#writer = writer;
  }

  /** Call it for each run of her lines, from the top of the mail down. */
  read(typed: readonly string[]): ReadLine[] {
    this.#hasEnded = this.#hasMoved || this.#hasAsked;
    this.#hasWritten = this.#hasEnded;
    this.#hasSignedOff &&= this.#hasEnded;
    this.#signatureAbove = null;

    const lines = typed.map((line) => withoutDevice(withoutAccents(line).replace(EMOTICON, "")));
    const isFooter = footerLines(lines, this.#writer.vocabulary);
    const dashes = lines.indexOf("--");
    return lines.map((line, at) => {
      const isBelowDashes = dashes >= 0 && at > dashes;
      this.#hasEnded ||= isBelowDashes || isFooter[at] === true;
      if (line === "") this.#signatureAbove = null;
      if (isFooter[at] || !SAYS_SOMETHING.test(line)) return { ...HARMLESS, line: typed[at] ?? "" };

      const below = lines.slice(at + 1, at + 1 + SIGNATURE_REACH);
      const role = isBelowDashes ? this.#roleBelowDashes(line, below) : this.#roleOf(line, below);
      this.#hasMoved ||= role.is === "move";
      this.#hasAsked ||= role.is === "request";
      this.#hasWritten ||= !isGreeting(line, this.#writer);
      return { ...role, line: typed[at] ?? "" };
    });
  }

  /** A signature below `--` may say anything, but people also type below it, and use `--` as a mere rule. */
  #roleBelowDashes(line: string, below: readonly string[]): Role {
    const { vocabulary } = this.#writer;
    if (isOwnName(line, this.#writer) || /^["“«„]/.test(line)) return HARMLESS;
    if (isMove(line, vocabulary) || line.length > LONGEST_MOVE) return UNREAD;
    if (isCourtesy(line, this.#writer) || this.#isSignature(line, below)) return HARMLESS;
    const mayBeOrder = mentionsMove(line, vocabulary) && wordsIn(line).length <= LONGEST_ORDER;
    return mayBeOrder || SECOND_THOUGHT.test(line) || /^p\.? ?s\b/i.test(line) ? UNREAD : HARMLESS;
  }

  #roleOf(line: string, below: readonly string[]): Role {
    if (line.length > LONGEST_MOVE) return UNREAD;
    if (line === "say:") return HARMLESS;
    const role = this.#asName(line) ?? this.#asMove(line) ?? this.#asRequest(line) ?? this.#asCourtesy(line);
    if (role) return role;
    if (this.#isSignature(line, below)) return HARMLESS;
    return { is: "unread", mayBeSignature: this.#hasEnded && !SECOND_THOUGHT.test(line) };
  }

  #asName(line: string): Role | null {
    const writer = this.#writer;
    const isOwn = isOwnName(line, writer) || holdsFullName(line, writer);
    // With nothing above it, a bare "E" is a card even from Emma. "E. Berg" and "/E" never are.
    if (!this.#hasWritten && /^\p{L}+[.!]?$/u.test(line)) return null;
    // A name that is not known as hers could be any words at all, unless it is where a name belongs.
    const isDue = this.#hasSignedOff && !this.#hasEnded;
    const isMisspeltMove = (): boolean => respelled(line, writer.vocabulary) !== line;
    if (!isOwn && !(isDue && couldBeName(line, writer) && !isMisspeltMove())) return null;
    this.#hasEnded = true;
    this.#signatureAbove = line;
    if (!isMove(line, writer.vocabulary)) return HARMLESS;
    if (this.#hasMoved) return { is: "initial" };
    return isOwn && this.#hasSignedOff ? HARMLESS : UNREAD;
  }

  #asMove(line: string): Role | null {
    const move = moveOn(line, !this.#hasMoved, this.#writer);
    if (move === null) return null;
    const isAfterthought = this.#hasMoved && (this.#hasSignedOff || this.#hasEnded);
    const isUnsure = isAfterthought || this.#mayBeName(line, move);
    this.#hasSignedOff = isSignOff(line.slice(line.indexOf(move) + move.length));
    [this.#hasEnded, this.#signatureAbove] = [false, null];
    return isUnsure ? UNREAD : { is: "move", move };
  }

  /** In "7 - E" and in "Thanks, E" the last letter may be a card, or Emma's initial. "Austin" may be a pick, or who signs. */
  #mayBeName(line: string, move: string): boolean {
    const writer = this.#writer;
    if (this.#hasSignedOff && /^\p{Lu}\p{Ll}+$/u.test(line)) return true;
    const before = line.slice(0, Math.max(0, line.lastIndexOf(move)));
    const isName = isOwnName(move, writer) || (/^\p{Lu}\W*$/u.test(move) && isSignOff(before));
    if (isName) return /\p{L}/u.test(before) && !isGreeting(before, writer);
    const last = /(?<! for)[\s,.–—/-](\p{Lu}\p{Ll}*)\W*$/u.exec(move)?.[1];
    return last !== undefined && isOwnName(last, writer);
  }

  #asRequest(line: string): Role | null {
    if ((this.#hasMoved || this.#hasAsked) && /^\?+$/.test(line)) return UNREAD;
    const asked = coreOf(line, true, this.#writer, (core) => requestIn(core) !== null);
    const request = asked === null ? null : requestIn(asked);
    return request && { is: "request", request };
  }

  #asCourtesy(line: string): Role | null {
    const writer = this.#writer;
    const isAfter = this.#hasMoved || this.#hasAsked;
    if (!isCourtesy(line, writer)) return !isAfter && isPreamble(line, writer) ? HARMLESS : null;
    this.#hasSignedOff ||= isSignOff(line);
    this.#hasEnded ||= isAfter && wordsIn(line).some((word) => isOwnName(word, writer));
    return HARMLESS;
  }

  /** Capitals alone do not make a signature, as a phone gives them to any line. It takes her name, or a mark close by. */
  #isSignature(line: string, below: readonly string[]): boolean {
    const writer = this.#writer;
    const above = this.#signatureAbove;
    const words = wordsIn(line);
    // Once a signature has begun, a blank line may set its parts apart.
    const reach = above === null ? [...below, ""].indexOf("") : below.length;
    const near = [line, ...below.slice(0, reach).filter(({ length }) => length <= LONGEST_MOVE)];
    const isMarked = near.some(marksSignature);
    const isPlain = !SECOND_THOUGHT.test(line) && !mentionsMove(line, writer.vocabulary);

    // A word for a job may be in any sentence, so it opens no signature until her letter has ended.
    const isPlaced = this.#hasEnded || this.#hasSignedOff || near.some(isWayToReach);
    const opens = isMarked && isPlaced && (words.length > 1 || marksSignature(line));
    const hasName = words.length > 1 && isOwnName(words.slice(0, 2).join(" "), writer);
    const goesOn = above !== null && (isMarked || (isPlain && (words.length > 1 || isAddress(above))));
    const fits = fitsSignature(line, writer) || (isMarked && couldBeName(line, writer));
    // Inside a signature, a line such as "Head of sales" needs no capitals.
    const isSignature = fits ? opens || hasName || goesOn : above !== null && isMarked && isPlain;
    this.#signatureAbove = isSignature ? line : null;
    this.#hasEnded ||= isSignature;
    return isSignature;
  }
}
