import { withoutDevice } from "./device.ts";

// Taking a player's messages for the table out of her reply.

const SAY = /^say ?[:：] ?(.*)$/i;

/** Clients break plain text at about this width. */
const WRAP = 68;

export interface Talk {
  say: string[];
  /** Her lines, with "say:" alone where a message stood. */
  lines: string[];
  /** A line that could be a move or the end of a message. */
  tail: string | null;
}

/** A message that her client broke is put together again, unless its tail could be a move. */
export function takeTalk(all: readonly string[], isMove: (line: string) => boolean): Talk {
  const talk: Talk = { say: [], lines: [], tail: null };
  let lastLength = 0;
  for (const line of all) {
    const said = SAY.exec(line)?.[1];
    const wasTooLong = lastLength + 1 + line.search(/ |$/) > WRAP && lastLength <= WRAP + 10;
    const isTail = said === undefined && line !== "" && lastLength > 0 && wasTooLong;
    const joins = isTail && !isMove(line) && /^\p{Ll}/u.test(line);
    if (isTail && isMove(line)) talk.tail ??= line;
    if (joins) talk.say.push(`${talk.say.pop()} ${line}`);
    else talk.lines.push(said ? "say:" : line);
    if (said) talk.say.push(said);
    lastLength = (said || joins) && !/[.!?]$/.test(line) ? line.length : 0;
  }
  return { ...talk, say: talk.say.map(withoutDevice).filter(Boolean) };
}
