/** A stage card, with the tiles of each of its sides. */
export interface StageCard {
  id: string;
  name: string;
  /** For two to four teams. */
  tiles: string;
  /** For five or six. */
  wideTiles: string;
}

/** The base game's stages. Their wide sides are the community's adaptations. */
export const BASE_STAGES: readonly StageCard[] = [
  {
    id: "avenue-corso-paseo",
    name: "Avenue Corso Paseo",
    tiles: "abcdefghijklmnopqrstu",
    wideTiles: "^123defghijkl4nopqr^9stu",
  },
  {
    id: "la-classicissima",
    name: "La Classicissima",
    tiles: "AebQRNHPcgikDFsLojmtu",
    wideTiles: "12e^9QRNHPcgikDFoLsjmtu",
  },
  {
    id: "firenze-milano",
    name: "Firenze-Milano",
    tiles: "abcgiDHqntmKOLrepJsfu",
    wideTiles: "^123giDHq^94tmKOLrepJsfu",
  },
  {
    id: "ronde-van-wevelgem",
    name: "Ronde van Wevelgem",
    tiles: "abcmgfteqonLPjkIDHrSu",
    wideTiles: "^123mgfteqo4^9LPjkIDHrSu",
  },
  {
    id: "le-col-du-ballon",
    name: "Le Col du Ballon",
    tiles: "AnLHgceqtrMBoipjDFkSu",
    wideTiles: "12LHg^93eqtrMBoipjDFkSu",
  },
  {
    id: "la-haut-montagne",
    name: "La Haut Montagne",
    tiles: "abcfimetKGLHJsdopRQNU",
    wideTiles: "^123f^9i4etKGLHJsdopRQNU",
  },
];

export const PELOTON_STAGES: readonly StageCard[] = [
  { id: "stage-7", name: "Stage 7", tiles: "a^23gMRPkeqos4cDHjTniu", wideTiles: "^123gMRPkeqos4cDHjT^9niu" },
  { id: "stage-8", name: "Stage 8", tiles: "a^2h4oIcQDF3prsejLktgu", wideTiles: "^12h4oIcQDF3prsejLktg^9u" },
  {
    id: "stage-9",
    name: "Stage 9",
    tiles: "A^23p5^7okjq4e8^6hgirsTu",
    wideTiles: "12^93p5^7okjq4e8^6hgirsTu",
  },
  {
    id: "stage-10",
    name: "Stage 10",
    tiles: "a^2h4Lopc5^6r3gqJksteIU",
    wideTiles: "^12h4^9Lopc5^6r3gqJksteIU",
  },
  {
    id: "stage-11",
    name: "Stage 11",
    tiles: "a^28^5qgir^3^4sopthk7^6eJu",
    wideTiles: "^128^5qgir9^3^4sopthk7^6eJu",
  },
  { id: "stage-12", name: "Stage 12", tiles: "A^24qMOKRFsd3pinhgeTju", wideTiles: "124qMOKRFsd3pin^9hgeTju" },
];
