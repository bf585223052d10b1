import { seededChance } from "../../api/engine/chance.ts";
import { FIRST_LINE, LAST_LINE } from "../../api/mail/marks.ts";
import { seedOf } from "./games.ts";
import { riderName } from "./replies.ts";

// Invented replies whose meaning is known, as the generator puts each together from parts.

const WORDS = { 3: "three", 4: "four", 6: "six", 7: "seven" };
const CARD_FORMS = [
  "#",
  "#.",
  "#!",
  "Play #",
  "I'll go with the #",
  "I'll take the #",
  "Rouleur #",
  "r #",
  "The # for my rouleur",
  "Rouleur plays a #",
  "Let's try the #",
  "OK, #",
  "My card is the #",
];

/** Each move is its position, what it makes, and ways to write it. */
const MOVES = [
  ...Object.entries(WORDS).map(([card, word]) => [
    "hand",
    card,
    CARD_FORMS.flatMap((form) => [card, word].map((each) => form.replace("#", each))),
  ]),
  ["tired", "e", ["Exhaustion", "Play the exhaustion card", "low", "The lowest one"]],
  ["tired", "7", ["7", "high", "Play the 7"]],
  [
    "hand",
    "6, 9",
    [
      "6, high",
      "6 then 9>5>low",
      "6\nhigh",
      "Rouleur 6, Sprinteur highest",
      "High for the sprinter and 6 for the rouleur",
    ],
  ],
  [
    "asked",
    "r, 7, e",
    [
      "r high, s low",
      "R HIGH S LOW",
      "1. Rouleur high\n2. Sprinter low",
      "High for the rouleur, low for the other",
      "Roller high\nSprinter low",
    ],
  ],
  ["asked", "r, 7, 9", ["Both high", "high for both", "r high, 9>5>low"]],
  ["asked", "s", ["Sprinteur", "Sprinter first", "Draw for the sprinter"]],
  ["review", "keep", ["keep", "Same again", "No changes", "Carry on", "Keep my orders"]],
  ["review", "ride", ["ride", "Ride on", "RIDE"]],
  [
    "review",
    "1 break, keep",
    ["1 break", "1 brake", "Rider 1 breaks away", `${riderName(1)} attacks`, "Break with number one"],
  ],
  ["review", "1 break, 2 break, keep", ["1 and 2 break", "1 break\n2 break", "1 break, 2 break"]],
  ["review", "1 break, 2 far, ride", ["1 break, 2 far, ride", `1 break\n${riderName(2)} goes far\nride on`]],
];

const NAMES = [
  "Anna Berg",
  "Emma Ruiz",
  "Sam Low",
  "Rita O'Hara",
  "Søren Kjær",
  "Élodie Marchand",
  "George Austin",
  "Will Green",
];
const GREETINGS = [
  "Hi,",
  "Hello all,",
  "Good evening!",
  "Hallo,",
  "Bonjour,",
  "Hej",
  "Dear Gruppetto,",
  "Ciao a tutti,",
];
const PREAMBLES = [
  "Sorry for the delay!",
  "Sorry, I thought I had replied already.",
  "Here is my move:",
  "Hope you are all well.",
  "Apologies, it has been a busy week.",
  "Back from holiday at last.",
  "Désolée pour le retard.",
];
const ON_THE_LINE = [
  "please",
  "bitte",
  "s'il vous plaît",
  "por favor",
  "per favore",
  "graag",
  "thanks",
  "merci",
  "- NAME",
  "thanks NAME",
  "Sent from my iPhone",
  "Sendt fra min iPhone",
];
const FRIENDLY = [
  "Good luck everyone!",
  "Keep up the good work!",
  "Great race so far.",
  "Have a nice weekend",
  "See you on the climb",
  "Enjoy the ride!",
  "Viel Glück!",
  "P.S. Merry Christmas",
];
const SIGN_OFFS = [
  "Thanks",
  "Cheers,",
  "Kind regards,",
  "Viele Grüße",
  "Cordialement,",
  "Un saludo",
  "Med venlig hilsen",
  "Groetjes,",
];
const SIGNATURES = [
  "NAME",
  "FULL",
  "INITIAL",
  "FULL\nHead of sales\nAcme Cycles Ltd\n7 High Street, Leeds LS1 4AP\nTel: +44 113 496 0753",
  "*Dr FULL*\nSolicitor\nAcme LLP\nE rider@example.org",
  "FULL | Senior Engineer\nwww.example.org",
  "-- \nFULL\nRide 3 times a week, rest on the other 4.",
  "NAME\n\nSent from my Galaxy S9",
];
const DEVICES = [
  "Sent from my iPhone",
  "Von meinem iPad gesendet",
  "Get Outlook for Android",
  "Envoyé de mon iPhone",
  "Enviado desde mi smartphone Samsung Galaxy.",
];
const FOOTERS = [
  "This mail is private. If it is not meant for you, please do not copy\nor use it.",
  "CONFIDENTIAL\nOnly the addressee may read this message, and nobody else may keep it. If it has reached you by\nmistake, tell the sender and then delete it.\n\nAcme Cycles Ltd is registered in England, no. 4, at 7 High Street.",
  "Diese Nachricht ist vertraulich. Wenn sie nicht für Sie bestimmt ist, löschen Sie sie bitte.",
  "This message may be confidential.\nIf you have received it in error, please delete it.",
  "Think of the environment before printing.",
];
const TALK = ["say: good luck all", "Say: I will play a 7, or not"];

/** `#` is another move. After any of these, playing the first move would be a misreading. */
const CORRECTIONS = [
  "*#",
  "#*",
  "No, #",
  "Actually #",
  "Hmm, let's do # this round",
  "Nein, doch lieber #",
  "Non, plutôt #",
  "Sorry, I meant #",
  "or maybe #",
  "PS make that #",
  "Better #",
  "Ei, vaan #",
  "# instead",
  "On reflection #",
];
const RETRACTIONS = [
  "Scrap that",
  "Hold on",
  "Never mind",
  "Please disregard",
  "Wrong game, sorry",
  "Let me think again",
  "Vergiss es",
  "Annulez",
  "Älä pelaa vielä",
  "That was my cat",
  "Withdrawn",
  "Отмена, я передумала",
  "やっぱりやめます",
  "❌",
  "Please ignore this email, it was sent in error",
  "Get rid of that mail",
  "?",
];
const MUSINGS = [
  "Don't play this:",
  "I was thinking about",
  "Last round I tried",
  "If Blue goes, then",
  "What would happen with",
  "Sorry, my son typed",
];
const NON_MOVES = [
  "Will look at this tonight.",
  "On the train, I will answer at 7.",
  "I am away until 6 January.",
  "Is 7 any good here?",
  "What does ride do?",
  "Keep me posted",
  "Thanks!",
  "I need a break",
  "So far so good",
  "High five!",
  "Who is 1?",
  "Should I play the 7",
  "Thanks for the ride",
  "",
];

const OUR_MAIL = `Your turn, round 4. Play by 7 January.\n\n${FIRST_LINE}\n\n[3] Play 3\n[7] Play 7\n[keep] Ride this round\n\n${LAST_LINE}`;
const US = "Gruppetto <races@example.org>";
const MARKED = OUR_MAIL.replace(/^/gm, "> ");
const asHtml = (text) =>
  text
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .split("\n")
    .map((line) => `<div>${line || "<br>"}</div>`)
    .join("");

const QUOTINGS = [
  (words, footer) => ({ text: `${words}\n\n${footer}` }),
  (words, footer) => ({
    text: `${words}\n\nOn Fri, 4 Dec 2026 at 09:12, ${US} wrote:\n${MARKED}\n\n${footer}`,
  }),
  (words, footer) => ({ text: `Am 04.12.26 um 09:12 schrieb ${US}:\n${MARKED}\n\n${words}\n\n${footer}` }),
  (words, footer) => ({ text: `${words}\n\n2026-12-04 09:12 GMT+01:00 ${US}:\n\n${OUR_MAIL}\n\n${footer}` }),
  (words, footer) => ({
    text: `${words}\n\n${footer}\n\n________________________________\nFrom: ${US}\nSent: 04 December 2026 09:12\nTo: Rider\nSubject: Race\n\n${OUR_MAIL}`.replaceAll(
      "\n",
      "\r\n",
    ),
  }),
  (words, footer) => ({
    html: `${asHtml(words)}<br><div class="gmail_attr">On Fri, 4 Dec 2026, Gruppetto wrote:</div><blockquote>${asHtml(OUR_MAIL)}</blockquote>${asHtml(footer)}`,
  }),
];

/**
 * `kind` is `plain`, `corrected`, `retracted`, `mused` or `none`. `allowed` lists what the reply may make without being misread,
 * which always includes nothing.
 */
export function generateReply(number) {
  const chance = seededChance(seedOf(15), `reply/${number}`);
  const pick = (items) => items[chance.below(items.length)];
  const sometimes = (items, oneIn = 3) => (chance.below(oneIn) === 0 ? [pick(items)] : []);
  const [position, made, forms] = pick(MOVES);
  const [, otherMade, otherForms] = pick(MOVES.filter((move) => move[0] === position && move[1] !== made));
  const kind = pick([
    "plain",
    "plain",
    "plain",
    "plain",
    "corrected",
    "corrected",
    "retracted",
    "mused",
    "none",
  ]);

  const move = [pick(forms), ...sometimes(ON_THE_LINE, 4)].join(" ");
  const body =
    kind === "none"
      ? [pick(NON_MOVES)]
      : kind === "mused"
        ? [`${pick(MUSINGS)}${pick([" ", "\n"])}${move}`]
        : [move];
  const closing = [...sometimes(FRIENDLY), ...sometimes(SIGN_OFFS, 2), ...sometimes(SIGNATURES, 2)];
  const afterthought = {
    corrected: pick(CORRECTIONS).replace("#", pick(otherForms)),
    retracted: pick(RETRACTIONS),
  }[kind];
  // Below `-- `, a signature may say anything, so only an afterthought in known words is noticed there.
  const last = closing.at(-1)?.startsWith("--") ? closing.length - 1 : closing.length;
  if (afterthought) closing.splice(chance.below(last + 1), 0, `${pick(["", "\n"])}${afterthought}`);

  const name = pick(NAMES);
  const lines = [
    ...sometimes(GREETINGS),
    ...sometimes(PREAMBLES, 4),
    ...sometimes(TALK, 8),
    ...body,
    ...closing,
    ...sometimes(DEVICES, 5),
  ];
  const words = lines
    .map((line) => `${line}${pick(["\n", "\n\n"])}`)
    .join("")
    .replaceAll("FULL", name)
    .replaceAll("NAME", name.split(" ")[0])
    .replaceAll("INITIAL", name[0]);
  const allowed = { plain: [made], corrected: [otherMade] }[kind] ?? [];
  return {
    kind,
    position,
    name,
    words,
    mail: pick(QUOTINGS)(words.trim(), sometimes(FOOTERS).join("")),
    allowed: ["", ...allowed],
  };
}
