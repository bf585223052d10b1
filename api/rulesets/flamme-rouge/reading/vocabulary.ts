import { Trait } from "../../../../schema/flamme-rouge/rider.ts";
import {
  IDLE,
  isJoining,
  type Rewrite,
  rewrite,
  standardWords,
  type Vocabulary,
  type WordKind,
} from "../../../engine/typed-words.ts";
import { TEAMS } from "../rules/teams.ts";

// The words of a Flamme Rouge move. An action or a trait becomes one word, which is its id.

/** Marks a move as a bid for the break-away, so that it is never taken for a round's card. */
export const BID = "bid";
export const PASS = "pass";

const COLOURS = TEAMS.map(({ team }) => team.toLowerCase()).join("|");
const SOME_IDLE = `(?:(?:${IDLE}|for) )*`;

const PHRASES: readonly Rewrite[] = [
  rewrite("([rs])(\\d\\S*)", "$1 $2"),
  // Phones correct the riders' names to these.
  rewrite("rou?ll?e[ua]?r|rouleau|router|ruler", "r"),
  rewrite("sprinte(?:ur|r|d)|sprintur", "s"),
  rewrite("high five", "?"),
  rewrite("as (high|low) as (?:possible|he can|they can)", "$1"),
  rewrite("/(?= [rs] [^/]+$)(?<=[rs] [^/]+ /)", ","),
  rewrite("no bid|(?:don t|do not|won t) (?:want to )?bid", PASS),
  rewrite("(?:(?:first|1st|second|2nd|next) )?(?:bid(?:s|ding|der)?|biete|mise)(?: is)?", BID),
  rewrite("(?:(?:for|in|into|on) )?(?:the )?(?:breaks? ?away|break)", BID),
  rewrite("second(?= [rs] )", "then"),
  // On its own, Max is more likely a name.
  rewrite("(?:high(?:est|er)?|biggest|(?<=\\b(?:[rs]|both) )max)(?: one)?", "high"),
  rewrite("(?:low(?:est|er)?|smallest|min)(?: one)?", "low"),
  rewrite("exhaust(?:ion|ed)?|fatigue", "e"),
  rewrite("(?:both|each|all(?= high| low))(?: of them| riders?)?", "both"),
  rewrite("other(?: one| rider)?", "other"),
  rewrite("(\\d) to square \\d+", "$1"),
  rewrite("add (?:the )?(?:extra )?(?:1|one)", "use"),
  rewrite("(?:the )?extra (?:1|one)|uses?(?= (?:the |my |an? )?(?!extra|it|1|one|the |my |,)\\S)", IDLE),
  rewrite("from now on|(?:in )?(?:every|each) round", "always"),
  rewrite("draws?|sends?|cards?|number|(?:on )?square|on(?= \\d)|as|should", IDLE),
  rewrite("on|fur|pour|para|voor", "for"),
  ...Trait.options.map((id) =>
    rewrite(`(?:the |il |monsieur )?${id.replace(/^(?:the|il|monsieur)-/, "").replace("-", " ")}`, id),
  ),
];

const COMPOUNDS: readonly Rewrite[] = [
  rewrite("boost (line|now|keep|ask)", "boost-$1"),
  rewrite(`boost ${IDLE}`, "boost-now"),
  rewrite(`show ${SOME_IDLE}([rs]) ${SOME_IDLE}(${COLOURS})`, "show-$1-$2"),
  rewrite(`always ${SOME_IDLE}([rs]) ${SOME_IDLE}first`, "first-$1"),
  rewrite(`([rs]) ${SOME_IDLE}(?:always ${SOME_IDLE}first|first(?: ,)? always)`, "first-$1"),
  // "first r" on its own says who draws first in every round. Anywhere else, "first" is only about this one.
  rewrite("(?<=^|, |then )first (r|s|ask)(?=$| ,| then)(?!(?: ,)? then [rs](?: |$))", "first-$1"),
  rewrite("first", IDLE),
];

export const isAction = (word: string): boolean => /^(?:boost|first|show)-/.test(word);

const OWN_WORD = /^(?:\d\d?|[rse]|high|low|redraw|discard|keep|use|pass)$/;

function kindOf(word: string): WordKind {
  if (isJoining(word) || ["both", "other", BID].includes(word)) return "joining";
  const isOwn =
    isAction(word) ||
    Trait.options.some((id) => id === word) ||
    word.split(">").every((part) => OWN_WORD.test(part));
  return isOwn ? "move" : "other";
}

export const vocabulary: Vocabulary = {
  wordsOf: (text) => standardWords(text.replace(/\bfirst-(r|s|ask)\b/gi, ", first $1 ,"), PHRASES, COMPOUNDS),
  kindOf,
  spellings: "rouleur sprinteur sprinter high highest low lowest exhaustion redraw discard".split(" "),
};
