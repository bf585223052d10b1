import { anyOf, SECOND_THOUGHT, within } from "./phrases.ts";

// Taking out what a phone adds. A message keeps its accents, so these patterns allow for them.

const SENT = `sent (?:from|with|via|using), envoy[eé] (?:de|depuis|avec|[aà] partir de), (?:gesendet )?von (?:meinem(?:/meiner)?|unterwegs),
  gesendet (?:von|mit), diese nachricht wurde von, enviado (?:desde|do|de), inviato (?:da|dal), (?:verzonden|verstuurd) (?:vanaf|vanuit|met),
  skickat fr[aå]n, sendt fra, wys[lł]ane z, l[aä]hetetty, odesl[aá]no z`;
/** As in "Get Outlook for iOS". These are everyday words, so the app's name must come next. */
const GET = "get, download, t[eé]l[eé]charge[rz], obtenir, obtener, hent, h[aä]mta, scarica, obter";
const DEVICE = `i(?:phone|pad|os)(?:['’]a|\\p{L}*), galaxy, android, outlook, \\p{L}{0,9}mail, \\p{L}{0,9}phone, mobile?, m[oó]vil, telefon\\p{L}*,
  handy, tablet, samsung, huawei, blackberry, xperia, pixel, yahoo, proton, aol, spark, superhuman, device, app, watch, verizon`;
const A_DEVICE = within(DEVICE);
const MODEL =
  /^(?:\d\d?|\p{Lu}\d+|pro|max|mini|plus|ultra|note|tab|for|on|pour|f[uü]r|para|per|til|voor|gesendet|mit|secure|ger[aä]t|k|windows)$/iu;

const either = (list: string): string => `(?:${list.split(/,\s+/).join("|")})`;
/** It may be glued to the move, so it need not start a word. */
const SENT_FROM = new RegExp(
  `(?:${either(SENT)}((?: [\\p{L}\\d-]{1,20}){0,3}?)[ -]${anyOf(DEVICE)}|${either(GET)} (?:outlook|bluemail|typeapp))`,
  "iu",
);
/** The next word of a device's name. A full stop ends the name. */
const NEXT_WORD = /^(?:,? |-)([\p{L}\d]+)/u;

/** Takes out "Sent from my Galaxy S9", and nothing that she typed after it. */
export function withoutDevice(line: string): string {
  const found = SENT_FROM.exec(line);
  if (!found || SECOND_THOUGHT.test(found[1] ?? "")) return line;
  let after = line.slice(found.index + found[0].length);
  for (let next = NEXT_WORD.exec(after); next; next = NEXT_WORD.exec(after)) {
    const [piece, word = ""] = next;
    if (!A_DEVICE.test(word) && (piece.startsWith(",") || !MODEL.test(word))) break;
    after = after.slice(piece.length);
  }
  return `${line.slice(0, found.index)}${after.replace(/^(?: ?[<(]https?:\S+)?\.?$/, "")}`.trim();
}
