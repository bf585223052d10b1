/** These layouts are our own. A row is 2.5 km, except that the final kilometre is drawn large. */
export const STAGES = [
  {
    name: "Orléans–Poitiers",
    rows: "...................S................S...............S..........kkkkkkkkF",
  },
  {
    name: "Angoulême–Guéret",
    rows: "................g......M...g........M....g............M........kkkkkkkkF",
  },
  { name: "Caen–Vannes", rows: ".................S.........g.....M....g.........S..............kkkkkkkkF" },
  { name: "Nancy–Belfort", rows: ".............g.........M...........S........g......M....g......kkkkkkkkF" },
  { name: "Nîmes–Mende", rows: "..................S......g........M......g....................MkkkkkkkkF" },
  { name: "Pau–Foix", rows: "..........g..........M......g...........M....g...........M.....kkkkkkkkF" },
] as const;
