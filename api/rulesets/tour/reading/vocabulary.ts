import {
  IDLE,
  isJoining,
  type Rewrite,
  rewrite,
  standardWords,
  type Vocabulary,
  type WordKind,
  withoutAccents,
} from "../../../engine/typed-words.ts";
import { RIDERS } from "../rules/riders.ts";

// The words of a tour. move. An order with what it names becomes one word, such as `follow-b1`.

const SURNAMES = RIDERS.map(({ id }) => id);
const FIRST_NAMES = RIDERS.map(({ name }) => withoutAccents(name.split(" ")[0] ?? "").toLowerCase());

/** A rider's number, bib or surname. */
const RIDER = `(?:\\d|[gbyopr]\\d|${SURNAMES.join("|")})`;
const SOME_IDLE = `(?:(?:${IDLE}|for) )*`;

const ATTACK = "(?:attacks?|attacking|(?:breaks?|breaking)(?: ?aways?)?)";
const HUNT = "(?:hunts?|hunting|chases?|chasing|(?:go|goes|going|rides?|riding) for|plan)(?: the)?";
const NUMBER_WORD = "(?:one|two|three|four|five|six)";

/** These come before the plain orders, whose words they contain. */
const PLAN_PHRASES: readonly Rewrite[] = [
  rewrite(`${ATTACK} (?:(?:at|on|from) )?row (\\d{1,3})`, "attack-row-$1"),
  rewrite(
    `${ATTACK} (?:on|at|up) (?:the )?(?:last|final) (?:climb|hill|mountain)|attack climb`,
    "attack-climb",
  ),
  rewrite("attack none|attacks? when he sees fit", "attack-none"),
  // A number after "attack with" is her own rider. So may a name be, which only the game can tell.
  rewrite(`attacks? with (?:${IDLE} )?((?!\\d)${RIDER})`, "attack-with-$1"),
  rewrite(`${HUNT} sprints|hunts? sprint`, "plan-sprints"),
  rewrite(`${HUNT} (?:summits|climbs|mountains)|hunts? summit`, "plan-summits"),
  rewrite(`${HUNT} finish`, "plan-finish"),
  rewrite("(?:takes? )?whatever pays|plan any", "plan-any"),
];

/** "The rest" are the other riders, and in "1 rest, 2 break" nobody is being rested. */
const REST_PHRASES: readonly Rewrite[] = [
  rewrite(
    `(?<!the )rest(?:ing)? (?:rider |number |${IDLE} )?(${RIDER}|${NUMBER_WORD}(?= ,|$))`,
    "resting $1",
  ),
  rewrite(
    `(${RIDER}|${NUMBER_WORD}) (?:rests|rest(?=(?: ,)?$)|sits? (?:this (?:one|race) )?out)`,
    "resting $1",
  ),
];

const PHRASES: readonly Rewrite[] = [
  // A range would lose the riders in its middle.
  rewrite("(?:\\d|one|two) to (?:\\d|three|four|five)", "?"),
  rewrite("(\\d)([a-z]{3,}|[a-d]\\d+)", "$1 $2"),
  rewrite(`(?:${FIRST_NAMES.join("|")})(?= ${RIDER})`, IDLE),
  rewrite("\\+", "and"),
  ...PLAN_PHRASES,
  ...REST_PHRASES,
  rewrite("on a break ?away", "break"),
  // These are about the player, and not about a rider.
  rewrite("(?:takes?|taking|have|on) a break|keep it up|(?:a|the|my) ride", "?"),
  rewrite("(?:breaks?|breaking|brakes?)(?: ?aways?)?|attacks?|attacking", "break"),
  // In "1 attack with 2, 3 sit" the second rider does not share the third's order.
  rewrite(`(?<=${RIDER} (?:break|plan-\\w+|attack-[\\w-]+) )with(?= ${RIDER})`, "?"),
  rewrite("break (?:every|each) round", "break on"),
  rewrite("(?:rides? |riding )?steadi?l?y", "steady"),
  rewrite("sprints?(?: when in range)?|sprinting", "sprint"),
  rewrite("(?:finds? )?shelter(?:s|ed|ing)?", "shelter"),
  rewrite("as far as (?:possible|he can)|furthest|farthest", "far"),
  rewrite("(?:sits?|sitting)(?: up)?", "sit"),
  rewrite("(?:leads?|leading)(?: ?out)?", "lead"),
  rewrite("(follow|barge|retire)s", "$1"),
  rewrite("never barge|no barg(?:es?|ing)", "barge 0"),
  rewrite("ride on until something happens", "ride"),
  rewrite("(?:ride (?:this round )?on|ride|keep) (?:(?:my|the|these|current|same) )*orders", "keep"),
  rewrite(
    "keep(?: it| them| everything)? (?:the same|as is|as they are|as before)|keep (?:going|on|them)|(?:just )?carry on|continue",
    "keep",
  ),
  rewrite(
    "same(?: orders)?(?: again| as before| as last (?:time|round))?|no (?:changes?|new orders)|nothing to change|stick (?:with|to) the plan|leave(?: it| them)? as (?:is|they are)|(?:orders )?unchanged|as you were|as before|ditto",
    "same",
  ),
  rewrite("ride on", "ride"),
  rewrite(
    "(?:every(?:one|body)|all) else|(?:all )?(?:the )?(?:others?|rest)(?: riders?| two| one)?",
    "others",
  ),
  rewrite("every(?:one|body)|all(?: of them| (?:my )?riders)?|(?:the )?whole team", "all"),
  rewrite("both(?: of them| (?:my )?riders)?", "both"),
  rewrite("riders?|numbers?|nr|should|have|send|on(?= [a-d]\\d+(?! [a-z]{3}))", IDLE),
];

const COMPOUNDS: readonly Rewrite[] = [
  rewrite("break on", "break-on"),
  rewrite(`(barge|lead|follow|wish|unwish) ${SOME_IDLE}(${RIDER})`, "$1-$2"),
  rewrite(`(?:(?:plan )?helps?|(?:works?|working) for) ${SOME_IDLE}(${RIDER})`, "plan-help-$1"),
  rewrite(`resting (${RIDER})`, "rest-$1"),
  rewrite("place (ask|front|shelter)", "place-$1"),
  rewrite(`(?<= and ${RIDER} )(?:both|all)`, IDLE),
  rewrite(`([a-d]\\d+) for ${SOME_IDLE}(${RIDER})`, "$2 $1"),
  // In "1 goes, 2 sits" and "1 rest, 2 break" the first rider has an order of his own, and does not share the second's.
  rewrite(`${RIDER} (?:(?:${IDLE} )+(?:,|and|then)|others)|\\d (?:${IDLE} )+\\d`, "?"),
  // An order holds from now, so "steady then break" cannot be given.
  rewrite(`then ${SOME_IDLE}(?:break|sprint|attack-with-\\w+)`, "?"),
];

const RIDER_NAME = new RegExp(`^${RIDER}$`);

export const isRiderName = (word: string): boolean => RIDER_NAME.test(word);
export const isSpace = (word: string): boolean => /^[a-d]\d{1,3}$/.test(word);
export const isGroup = (word: string): boolean => ["all", "both", "others"].includes(word);
export const isOrder = (word: string): boolean =>
  /^(?:(?:barge|lead|follow)-\w+|(?:plan|attack)-[\w-]+|break|break-on|sprint|steady|shelter|far|sit|manual|orders|retire)$/.test(
    word,
  );
export const isRest = (word: string): boolean => word.startsWith("rest-");
export const isOtherAction = (word: string): boolean => /^(?:(?:wish|unwish|place)-\w+|wake)$/.test(word);

function kindOf(word: string): WordKind {
  if (isJoining(word) || isGroup(word)) return "joining";
  const isOwn = [isRiderName, isSpace, isOrder, isRest, isOtherAction].some((test) => test(word));
  return isOwn || ["keep", "ride", "same"].includes(word) ? "move" : "other";
}

export const vocabulary: Vocabulary = {
  wordsOf: (text) => standardWords(text, PHRASES, COMPOUNDS),
  kindOf,
  spellings: [
    ...SURNAMES,
    ..."break sprint steady shelter follow lead barge retire manual keep ride sprints summits".split(" "),
  ],
};
