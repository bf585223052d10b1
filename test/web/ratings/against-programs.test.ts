import { expect, test } from "vitest";
import { hasSeatsToRate } from "../../../api/engine/rated.ts";
import { botEndsRating, hasProgram } from "../../../web/ratings/against-programs.ts";

test("a program counts from when its seat is kept, and a built-in bot does not", () => {
  const rivals = [{ program: true }, { keptFor: { program: true } }, { keptFor: {} }, { kind: "bot" }];
  expect(rivals.map((rival) => hasProgram({ seats: [{}, rival] }))).toEqual([true, true, false, false]);
});

test.each(["player invite", "player invite bot", "player invite open"])(
  "the lobby drops the rating of '%s' just when the server would refuse a bot for the second seat",
  (kinds) => {
    const seats = kinds.split(" ").map((kind) => ({ kind }));
    expect(botEndsRating({ rated: true, seats })).toBe(!hasSeatsToRate(seats.toSpliced(1, 1)));
    expect(botEndsRating({ rated: false, seats })).toBe(false);
  },
);
