import { expect, test } from "vitest";
import { judge } from "../../support/replies.ts";

test.each([
  ["bidder", "r", "r"],
  ["bidder", "I'll bid with the Sprinteur, thanks", "s"],
  ["bidder", "Send the sprinter", "s"],
  ["bidder", "Rouleur for the break-away", "r"],
  ["bidder", "r high", "r, 7"],
  ["bidder", "s 7>5>low", "s, 5"],
  ["bidder", "Bid 6 with my rouleur", "r, 6"],
  ["bidder", "The sprinteur bids his lowest", "s, e"],
  ["bid", "7", "7"],
  ["bid", "bid 7", "7"],
  ["bid", "I bid seven!", "7"],
  ["bid", "My first bid is 4", "4"],
  ["bid", "Ich biete die 6", "6"],
  ["bid", "low", "3"],
  ["bid", "r high", "7"],
  ["bid", "7, show r pink, show rouleur to White", "7, show-r-pink, show-r-white"],
  ["lastBid", "Second bid: 5", "5"],
  ["lastBid", "high", "7"],
])("at the %s, %j makes %s", (position, text, made) => {
  expect(judge(position, text)).toMatchObject({ made, trouble: null });
});

test.each([
  ["bidder", "r high, s low", "r, 7"],
  ["bidder", "both high", "r, 7"],
  ["bidder", "r4 s3", "r, 4"],
  ["bidder", "Sprinteur first", "s"],
  ["bidder", "r then s", "r"],
  ["bid", "7, high", "7"],
  ["bid", "s low, r high", "7"],
  ["bid", "first r, 6", "6"],
  ["bid", "first bid 7, second bid 4", "7"],
  ["lastBid", "7 then 5", "7"],
  ["lastBid", "7\nr high, s low", "7"],
])("at the %s, %j is more than a bid, and only suggests %s", (position, text, suggested) => {
  const verdict = judge(position, text);
  expect(verdict).toMatchObject({ made: "", suggested, trouble: expect.stringContaining("one card") });
  expect(verdict.meaning).toMatch(/\bbids?\b/);
});

test.each([
  ["bidder", "high", "Say which rider bids"],
  ["bidder", "r 9", "Your Rouleur has no 9 left."],
  ["bid", "5", "Your Rouleur has no 5 in his hand."],
  ["bid", "s high", "Your Rouleur makes both of your bids."],
  ["bid", "redraw", '"redraw" is not one of your choices.'],
  ["asked", "bid r high", "There is no bid to make"],
])("at the %s, %j is refused", (position, text, why) => {
  expect(judge(position, text)).toMatchObject({ made: "", trouble: expect.stringContaining(why) });
});

test.each(["pass", "No bid", "I don't want to bid"])("%j is offered the lowest bid", (text) => {
  expect(judge("bid", text)).toMatchObject({
    made: "",
    trouble: expect.stringContaining("Every team must bid"),
    suggested: "3",
  });
});

test("a wish that the draw does not meet leaves the draw standing", () => {
  expect(judge("bidder", "r 5")).toMatchObject({ made: "r", trouble: "Your Rouleur drew no 5." });
});

test('"first r" sets who draws first in the rounds, and picks no bidder', () => {
  expect(judge("bidder", "first r")).toMatchObject({ made: "first-r", trouble: null });
});

test("a bid that answers a round's mail is not played unasked", () => {
  expect(judge("hand", "bid 7")).toMatchObject({ made: "", meaning: "Your Rouleur plays 7" });
});
