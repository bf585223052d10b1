import { storyOf } from "../../../api/engine/story.ts";
import { toMail } from "../../../api/mail/writing/envelope.ts";
import { digestLetter, gameLetter } from "../../../api/mail/writing/game.ts";
import { rulesetOf } from "../../../api/rulesets/registry.ts";
import { flammeRougeGame, tourGame } from "../../support/games.ts";

// Real mails, written from games in memory.

const SITE = "https://races.example.org";
const ID = "ab12cdefghijklmnopqrstuvwx";
const NAMES = ["Ana", "Bo", "Chiara", "Dmitri", "Eilidh", "Farid"];
const RECIPIENT = { site: SITE, timeZone: "Europe/London", domain: "races.example.org" };
const CLOCK = { seconds: 2 * 86_400 };

export const KEY = `${ID}.${"k".repeat(32)}`;

export const flammeRouge = (options = {}, more = {}) =>
  flammeRougeGame({ seats: 4, clock: CLOCK, options, ...more });

export const tour = (options = {}, more = {}) => tourGame({ seats: 4, clock: CLOCK, options, ...more });

/** What the Game object would report to a seat, with the story of its last `events` events. */
export function reportOf(game, { seat = 0, events = 40, talk = [], names = NAMES } = {}) {
  const view = game.view(seat);
  const seen = game.events(seat).map((event, seq) => ({ ...event, seq }));
  return {
    view: { ...view, id: ID, seats: view.seats.map((one) => ({ ...one, name: names[one.seat] })) },
    story: storyOf(
      rulesetOf(view.ruleset).narrator,
      { ...game, formerMembers: [] },
      seat,
      seen.slice(-events),
    ),
    talk: talk.map((message) => ({ ...message, name: names[message.seat] })),
    turn: 1,
    key: KEY,
  };
}

export const mailOfLetter = (letter) =>
  toMail({}, { email: "ana@example.org", site: SITE, unsubscribeKey: KEY }, letter);

export const mailOf = (report, news = { kind: "turn" }) =>
  mailOfLetter(gameLetter({ news, report }, RECIPIENT));

export function digestOf(reports) {
  const items = reports.map((report) => ({ news: { kind: report.view.result ? "result" : "turn" }, report }));
  return mailOfLetter(digestLetter(items, RECIPIENT));
}

/** Plays on until seat 0 has a decision that passes the test, or the game ends. Choices vary, but are the same on each run. */
export function playedUntil(game, isWanted) {
  for (let moves = 0; game.waiting.length > 0; moves++) {
    const decision = game.waiting.includes(0) && game.decision(0);
    if (decision && isWanted(decision, game.state)) break;
    const seat = game.waiting.at(-1);
    const choices = game.choices(seat).filter((id) => id !== "ride");
    game.choose(seat, choices[(moves + seat) % Math.min(choices.length, 4)]);
  }
  return game;
}

export const at = (game, kind, round = 0) =>
  playedUntil(game, (decision, state) => decision.kind === kind && state.round >= round);

export const finished = (game) => playedUntil(game, () => false);

function atBoost() {
  for (let seed = 1; ; seed++) {
    const game = at(flammeRouge({ traits: true }, { seed }), "rider");
    if (!game.view(0).you.actions.some(({ id }) => id === "boost-ask")) continue;
    game.act(0, "boost-ask");
    return at(game, "boost");
  }
}

const CLASSICISSIMA = { stages: [{ id: "la-classicissima" }] };
/** Six teams in a tailwind, and then on wet, one-lane cobbles: the widest hand, the most notes on a card, and crashes. */
const STORM = {
  squares: `SSSS${"Z".repeat(4)}${"C".repeat(12)}AAA${".".repeat(12)}FFFFF`,
  lanes: `${"3".repeat(8)}${"1".repeat(12)}${"2".repeat(20)}`,
  weather: [
    { kind: "tailwind", from: 0, to: 7 },
    { kind: "wet", from: 8, to: 16 },
    { kind: "headwind", from: 17, to: 25 },
    { kind: "crosswind", from: 30, to: 30 },
  ],
};
export const storm = () => flammeRouge({ stages: [STORM] }, { seats: 6 });
export const sixTeams = (options = {}) =>
  flammeRouge({ stages: [{ id: "stage-9" }], weather: true, ...options }, { seats: 6 });
const FULL_FIELD = [{ stages: [{ id: "nancy-belfort" }], riders: 5 }, { seats: 6 }];
const SEASON = {
  season: true,
  weather: true,
  stages: [{ rows: "............S...kF" }, { id: "nancy-belfort" }],
};
const fullTour = (options) => tour({ ...FULL_FIELD[0], ...options }, FULL_FIELD[1]);

/** A game at each kind of decision. Those of tour. have the most riders that it takes. */
export const DECISIONS = {
  "Flamme Rouge, trait": () => at(flammeRouge({ traits: true }), "trait"),
  "Flamme Rouge, place": () => at(flammeRouge(CLASSICISSIMA), "place"),
  "Flamme Rouge, rider": () => at(flammeRouge(CLASSICISSIMA), "rider"),
  "Flamme Rouge, card": () => at(flammeRouge(CLASSICISSIMA), "card", 4),
  "Flamme Rouge, boost": atBoost,
  "Flamme Rouge, place among six teams": () => at(sixTeams(), "place"),
  "Flamme Rouge, bidder": () => at(sixTeams(), "bidder"),
  "Flamme Rouge, second bid": () => playedUntil(sixTeams(), ({ id }) => id.includes("bid2")),
  "Flamme Rouge, five cards": () => at(storm(), "card"),
  "tour., pick": () => at(fullTour({ setup: "draft" }), "pick"),
  "tour., place": () => at(fullTour({ setup: "draft" }), "place"),
  "tour., rest": () => playedUntil(fullTour(SEASON), ({ kind }, { stage }) => kind === "rest" && stage === 2),
  "tour., review": () => at(fullTour(), "review", 6),
  "tour., effort": () => at(fullTour({ pace: "turns" }), "effort", 6),
  "tour., move": () => at(fullTour({ pace: "turns" }), "move", 6),
};

export const talkOf = (count, text) =>
  Array.from({ length: count }, (_, index) => ({ seat: 1, to: index === 1 ? 0 : null, text, at: "" }));
