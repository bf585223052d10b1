import { DOUBT_SIGNS } from "../../engine/typed-words.ts";

// What people write around a move, in lower case and without accents.
// A phrase that is missing here makes a reply unsure. It never makes a wrong move sure.

/** Matches any of these patterns as whole words. */
export const anyOf = (...lists: string[]): string =>
  `(?<![\\p{L}\\p{N}])(?:${lists.join(", ").split(/,\s+/).join("|")})(?![\\p{L}\\p{N}])`;

export const within = (...lists: string[]): RegExp => new RegExp(anyOf(...lists), "iu");
export const atStart = (...lists: string[]): RegExp => new RegExp(`^${anyOf(...lists)}`, "iu");

export const HELLO = `good (?:morning|afternoon|evening|day), hi, hiya, hello, hey, heya, yo, howdy, dear, morning, afternoon,
  evening, greetings, bonjour, bonsoir, salut, coucou, hallo, guten \\p{L}+, moin, servus, liebes?, hola, buen[oa]s \\p{L}+,
  ciao, salve, buon ?giorno, buona ?sera, hej(?:san)?, hei, moi, hoi, goede\\p{L}+, ola, bom dia, czesc, dzien dobry, ahoj`;

export const PLEASE = `please, pl[sz], pretty please, bitte(?: schon)?, s['’ ]?il (?:vous|te) plait, s\\.?[vt]\\.?p, por ?favor,
  porfa, per (?:favore|piacere|cortesia), alsjeblieft, alstublieft, a\\.?u\\.?b, graag, snalla, venligst, (?:po)?prosze,
  prosim, se faz favor, si us plau, kerem, molim, va rog, ole hyva, пожалуиста, παρακαλω`;

export const THANKS = `(?:many |with |big )?thanks, thank ?you, thx, tnx, ty, ta, cheers, much (?:appreciated|obliged), merci,
  dank ?(?:je|u)(?: ?wel)?, (?:vielen |besten |herzlichen )?danke?(?:schon)?, (?:muchas )?gracias, grazie, bedankt, hvala,
  (?:mange |tusen |tusind )?ta(?:ck|kk?), (?:muito )?obrigad[oa], dziekuje, dzieki, kiitos, dekuji, diky, koszonom,
  multumesc, спасибо, дякую, ευχαριστω`;

export const GOODBYE = `(?:with )?(?:best |kind(?:est)? |warm(?:est)? )?regards, all the best, (?:best|warm(?:est)?) wishes, best, warmly, br, rgds,
  yours(?: \\p{L}+ly)?, sincerely, (?:good)?bye, love, hugs, x+o*, take care, later, ciao, (?:bien )?cordialement,
  amicalement, amities, bises, bien a (?:vous|toi),
  (?:mit )?(?:viele |liebe |beste |herzliche |schone |freundliche |sportliche )?gru(?:ß|ss)e?,
  mit (?:freundlichen|besten|sportlichen) gru(?:ß|ss)en, mfg, lg, vg, tschuss, (?:un )?saludos?(?: cordiales)?, (?:un )?abrazo,
  (?:cordiali )?saluti, (?:met )?(?:vriendelijke )?groet(?:en|jes)?, mvg, mvh, (?:med )?(?:venn?lig |vanliga )?h[ia]ls(?:en|ningar),
  (?:com os )?(?:melhores )?cumprimentos, atentamente, abracos?, pozdrawiam, (?:ystavallisin )?terveisin`;

/** What may follow a greeting, thanks or a goodbye. */
export const ADDRESSEES = `all, there, every(?:one|body), guys, folks, friends, team, mate, gruppetto, again, a (?:lot|bunch|million),
  (?:so|very) much, in advance, as (?:ever|always), for now, beaucoup, bien, a tous, d['’]avance, schon, sehr, zusammen, mille,
  a (?:todos|tutti), allemaal, sa mycket`;

/** A clause that starts with one of these wishes someone well, or praises the race. */
export const WISHES = `(?:good|best of) luck, have (?:fun|an? (?:good|nice|great|lovely|wonderful|happy|merry|fun|safe|excellent)),
  enjoy(?:ing|ed)?, hope (?:you|your|all|every(?:one|body)|the weather|to see), see (?:you|ya), (?:speak|talk) (?:soon|later),
  looking forward, merry \\p{L}+,
  happy (?:new year|christmas|holidays|easter|birthday|weekend|\\p{L}+day|racing|riding|cycling), season['’]?s greetings, may the best, well (?:played|ridden|done), congrat(?:ulation)?s,
  bravo, chapeau, allez, vamos, forza, gg, gl, glhf, loving, love (?:the|this), 
  thanks? (?:you )?for (?:the|your|a|all|organi[sz]ing|hosting|running|setting|waiting|playing|inviting|having|reminding), what a (?:race|game|stage|finish|climb|day|round),
  (?:a |such a )?(?:nice|great|good|fun|lovely|close|exciting|brilliant|super) (?:race|game|stage|round|work|job|fun|riding|stuff|finish|weekend|night|to),
  this is (?:great )?(?:fun|exciting|great), (?:fingers crossed|here goes|here we go|game on|onwards?|bring it on),
  let['’]?s (?:go|race|roll), bonne? (?:chance|course|journee|soiree|week-?end|route), a bientot, viel (?:gluck|spaß|spass|erfolg),
  schone[sn]? \\p{L}+, frohe \\p{L}+, bis (?:bald|spater|morgen|dann), (?:buena )?suerte, hasta \\p{L}+, buona (?:fortuna|giornata|serata),
  a presto, (?:veel )?succes, fijne? \\p{L}+, held og lykke, lycka till, lykke til, boa sorte, powodzenia, sent from my`;

/** Friendly sayings that hold a word of a move or of doubt, and mean neither. */
export const SAYINGS = `keep up the (?:good|great) work, keep it up, keep (?:smiling|pedall?ing|well|safe|warm), ride safe(?:ly)?,
  (?:enjoy|nice|great|good|have a (?:good|nice|great)) (?:the |your )?(?:ride|break|one|move|attack|sprint), (?:so|thus) far,
  how are you(?: doing)?\\??, can['’]?t wait, (?:that|it) was (?:close|fun), no (?:worries|rush|hurry),
  (?:sorry|apologies) (?:for|about) (?:the|my|being|any) (?:delays?|wait|hold-?up|late|slow|lateness|brevity|typos)(?: reply| response| answer| move)?,
  sorry (?:to keep|for keeping|to have kept) (?:you|everyone)(?: all)? waiting, missed this one,
  (?:please )?(?:excuse|forgive|pardon) (?:any |the |my )?(?:brevity|typos)(?: (?:and|or) (?:any )?(?:brevity|typos))?`;

/** A clause with one of these explains why she is late. */
export const EXCUSES = `sorry, apolog\\p{L}+, delay(?:ed)?, late, busy, hectic, finally, at last, holidays?, vacation, travell?ing, swamped,
  (?:was|been) (?:away|ill|sick|offline), on the (?:train|bus|road), back from, just (?:got|saw|seen|back), forgot, missed,
  entschuldig\\p{L}+, verspatung, desolee?, pardon, retard, perdon, lo siento, scus\\p{L}+, excuses, undskyld, beklager, forlat`;

/** Words that only say that a move follows. */
export const LEAD_INS = `here (?:you go|it is|goes),
  (?:here(?:['’]s| is| are) |this is )?(?:my |the )?(?:new |next )?(?:move|turn|choice|pick|card|order|answer|reply)s?(?: for (?:this round|this turn|today))?(?: is| are)?,
  mein zug, mon coup, right, so, well, alright, ok(?:ay)?, sure`;

export const YES = `yes, y, yep, yeah, yup, aye, ok(?:ay)?, sure, correct, exactly, confirm(?:ed)?, (?:that['’]?s|that is) (?:right|it|correct),
  (?:i|please) (?:do|did|confirm), do it, go ahead, oui, ja, jawohl, si, sim, kylla, да`;

export const NO = "no, n, nope, nah, cancel, non, nein, nee, nej, nei, nao, nie";

const NEGATIONS =
  "no, not, \\p{L}+n['’]t, dont, cant, never, nicht, keine?, non, pas, niet, ikke, inte, nao, nie";

/** Words that make what follows or precedes them less than a plain instruction. */
const RESERVATIONS = `if, unless, otherwise, or, maybe, perhaps, probably, wonder(?:ing)?, thinking, unsure, undecided, yet, draft,
  test(?:ing)?, example, ignore, disregard, wait, hold, hang on, following, below, above, wrong, joking, kidding`;

export const NEGATION = within(NEGATIONS);
export const RESERVATION = new RegExp(`[?¿]|${anyOf(RESERVATIONS)}`, "iu");

/** Any of these after a move may take it back or change it. */
export const SECOND_THOUGHT = new RegExp(
  `[?¿*~${DOUBT_SIGNS}]|${anyOf(
    NEGATIONS,
    RESERVATIONS,
    `nope, nah, stop, cancel(?:led)?, undo, scrap, scratch, strike, skip, forget, belay, delete, void, revert, (?:never ?)?mind, nvm, w?h?oo+ps,
    h+m+, u+[mh]+, e+r+m?, argh+, damn, actually, instead, rather, better, but, though, however, except, means?t?, make, chang(?:e[sd]?|ing),
    switch, swap, correct(?:ion|ed)?, update, edit, typo, mistake, error, sorry, back, that, it, withdrawn?, retract, think, thoughts?,
    reconsider, last, previous, nein, doch, lieber, warte, moment, halt, stopp, statt, oder, falsch, zuruck, vergiss, plutot, attend(?:s|ez),
    annule[rz]?, oublie[rz]?, finalement, ou, mais, nee, toch, liever, wacht, nej, nei, vent, vanta, hellere, mejor, espera, cancela, anzi,
    aspetta, meglio, annulla`,
  )}`,
  "iu",
);
