import { readReply } from "../../api/mail/reading/reply.ts";
import { verdictOn } from "../../api/mail/reading/verdict.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { flammeRougeGame, tourGame } from "./games.ts";

/** Round 1, in which the Rouleur will draw 3 4 6 7, and the Sprinteur e 3 5 9. */
function roundOne(first, rouleur = "3467") {
  const game = flammeRougeGame();
  while (game.state.round < 1) game.choose(game.waiting[0]);
  Object.assign(game.state.riders[0], { drawPile: [...rouleur], recycled: ["5"] });
  Object.assign(game.state.riders[1], { drawPile: [..."e359"], recycled: ["4"] });
  if (first) game.choose(0, first);
  return game;
}

/** Six teams on the grid. The Rouleur will draw 3 4 6 7 to bid, and the Sprinteur e 3 5 9. */
function bidding(bidder) {
  const game = flammeRougeGame({ seats: 6, options: { stages: [{ id: "stage-9" }], cooperation: true } });
  while (game.state.phase !== "bidding") game.choose(game.waiting[0]);
  Object.assign(game.state.riders[0], { drawPile: [..."3467"], recycled: ["5"] });
  Object.assign(game.state.riders[1], { drawPile: [..."e359"], recycled: ["4"] });
  if (bidder) game.choose(0, bidder);
  return game;
}

/** Everyone else has made both bids, so her card begins round 1, in which her Rouleur draws unasked. */
function lastBid() {
  const game = bidding("r");
  game.act(0, "first-r");
  const playFor = (seat) => {
    const turn = game.snapshot.seats[seat].turn.id;
    while (game.snapshot.seats[seat].turn?.id === turn) game.choose(seat);
  };
  for (const seat of [0, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5]) playFor(seat);
  game.state.riders[0].hand = [..."4567"];
  return game;
}

/** The positions in which seat 0 replies. Judging a reply changes none of them. */
export const POSITIONS = {
  asked: roundOne(null),
  hand: roundOne("r"),
  tired: roundOne("r", "e467"),
  bidder: bidding(null),
  bid: bidding("r"),
  lastBid: lastBid(),
  review: tourGame({ options: { riders: 3 } }),
};

export const riderName = (number) =>
  POSITIONS.review.state.riders
    .find((rider) => rider.seat === 0 && rider.number === number)
    .name.split(" ")[1];

const madeIn = (steps) =>
  steps
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.seat === 0 && event.by !== "forced" && (event.choice ?? event.action)) || [])
    .join(", ");

/**
 * What a mail's text or HTML does in a position. `made` lists the choices and actions,
 * and `suggested` lists those that confirming the suggestion would make.
 */
export function judge(position, mail, name = "Anna Berg") {
  const { context, rules, state } = POSITIONS[position];
  const { reader } = rulesetOf(rules.info.id);
  const shown = rules.ask(state, 0).key;
  const email = {
    ...(typeof mail === "string" ? { text: mail } : mail),
    from: { name, address: "rider@example.org" },
  };
  const text = readReply(email, reader.vocabulary, name.split(" ")[0]);
  const { steps, trouble, suggestion } = verdictOn(text, context, reader, 0, shown);
  const confirmed =
    suggestion && verdictOn({ moves: suggestion.lines, guesses: [] }, context, reader, 0, shown);
  return {
    ...text,
    made: madeIn(steps),
    trouble,
    meaning: suggestion?.meaning,
    suggested: confirmed && madeIn(confirmed.steps),
  };
}
