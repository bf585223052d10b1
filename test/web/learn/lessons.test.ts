import { describe, expect, test } from "vitest";
import { lesson as cardsLesson } from "../../../web/flamme-rouge/lesson.ts";
import { tipsFor } from "../../../web/learn/lesson.ts";
import { lesson as diceLesson } from "../../../web/tour/lesson.ts";
import { flammeRougeGame, tourGame } from "../../support/games.ts";
import { rideLesson } from "../../support/lessons.ts";

const RACES = 60;
/** A slow reader's pace, a newcomer's time over a decision, and the longest that the board takes to show a round. */
const SECONDS = { word: 60 / 180, decision: 6, round: 7 };

/** A third of the races take the first choice, a third the last, and the rest wander. */
const pickerFor = (seed) => (choices, turn) => choices.at([0, -1, turn % choices.length][seed % 3]);

const ride = (newGame, lesson) =>
  Array.from({ length: RACES }, (_, seed) => rideLesson(newGame, lesson, seed + 1, pickerFor(seed)));

const [cardRaces, diceRaces] = [ride(flammeRougeGame, cardsLesson), ride(tourGame, diceLesson)];

describe.each([
  {
    name: "Flamme Rouge",
    lesson: cardsLesson,
    races: cardRaces,
    words: {
      riders: /Rouleur|Sprinteur|grid/,
      slipstream: /slipstream/i,
      exhaustion: /exhaustion/i,
      climb: /climb/i,
      descent: /descent/i,
    },
  },
  {
    name: "tour.",
    lesson: diceLesson,
    races: diceRaces,
    words: {
      plans: /plan/i,
      dice: /\bdie\b|roll/,
      "break-away": /br\w+ away|power/i,
      hearts: /heart|resilience/,
      slipstream: /slipstream/i,
      sprint: /sprint/i,
      summit: /summit|mountain/i,
    },
  },
])("the lesson of $name", ({ lesson, races, words }) => {
  test("tells every idea once, the goal first, and all while she still has a decision to make", () => {
    for (const { tips } of races) {
      expect(tips.map(({ idea }) => idea).sort()).toEqual(lesson.ideas.map(({ id }) => id).sort());
      expect(tips[0]).toMatchObject({ idea: "goal", decision: 0 });
      expect(tips.filter(({ view }) => !view.you.decision)).toEqual([]);
    }
  });

  test("uses no word before the tip that explains it", () => {
    for (const { tips } of races)
      for (const [idea, word] of Object.entries(words))
        expect(tips.find(({ title, text }) => word.test(`${title} ${text}`)).idea).toBe(idea);
  });

  test("shows each idea at work on the board in most races", () => {
    for (const { id } of lesson.ideas) {
      const shown = races.filter(({ tips }) =>
        tips.some(({ idea, riders, steps }) => idea === id && (riders ?? steps)),
      );
      expect(shown.length, id).toBeGreaterThan(RACES / 2);
    }
  });

  test("takes a slow newcomer at most five minutes", () => {
    for (const { tips, decisions, view } of races) {
      const read = tips.flatMap(({ title, text }) => `${title} ${text}`.split(" ")).length;
      // The rounds between two of her decisions are hurried into about the time of one.
      const watched = Math.min(decisions, view.state.round);
      expect(read * SECONDS.word + decisions * SECONDS.decision + watched * SECONDS.round).toBeLessThan(300);
    }
  });

  test("tells at the finish whatever she raced past, and nothing of a race that was called off", () => {
    const [{ view }] = races;
    const tips = tipsFor(lesson, view, ["goal"]);
    expect(tips.map(({ text }) => text)).toEqual(lesson.ideas.slice(1).map(({ rule }) => rule));
    expect(tipsFor(lesson, { ...view, status: "cancelled", result: null }, [])).toEqual([]);
  });
});

/** Each tip of an idea that came with an example that matches, with the numbers in it and the riders that it points at. */
function examplesOf(races, idea, pattern) {
  const examples = races.flatMap(({ tips }) =>
    tips.flatMap((tip) => {
      const said = tip.idea === idea && pattern.exec(tip.text)?.slice(1);
      const { state } = tip.view;
      const riders = tip.riders?.map((id) => state.riders.find((rider) => rider.id === id)) ?? [];
      return said ? { ...tip, state, said, rider: riders[0], riders } : [];
    }),
  );
  expect(examples.length, idea).toBeGreaterThan(0);
  return examples;
}

test("what the lesson of Flamme Rouge says is true of the position", () => {
  const ridersOn = ({ riders }, square) => riders.filter(({ place }) => place.square === square).length;
  const playOf = ({ view, controls }) =>
    view.you.decision.choices.find(({ id }) => controls.startsWith(`[data-choice="${id}"]`)).data;
  for (const { state, rider, said } of examplesOf(cardRaces, "cards", /^Your (\w+) drew (.*?)\./)) {
    expect(rider).toMatchObject({ seat: 0, role: said[0].toLowerCase() });
    expect(said[1].match(/\d/g)).toEqual(state.cards.find((own) => own.rider === rider.id).hand);
  }
  for (const { state, rider, said } of examplesOf(cardRaces, "slipstream", /from square (\d+) to (\d+)/)) {
    expect(said.map(Number)).toEqual([rider.lastRide.moved.square, rider.place.square]);
    expect(ridersOn(state, rider.place.square + 1)).toBeGreaterThan(0);
  }
  for (const { state, rider } of examplesOf(cardRaces, "exhaustion", /has nobody just ahead/)) {
    expect(ridersOn(state, rider.place.square + 1)).toBe(0);
    expect(rider.cardsLeft).toContain("e");
  }
  for (const tip of examplesOf(cardRaces, "climb", /hold this (\d) to (\d)/)) {
    const { value, square, rider } = playOf(tip);
    const ridden = square - tip.state.riders.find(({ id }) => id === rider).place.square;
    expect(tip.said.map(Number)).toEqual([value, ridden]);
    expect(ridden).toBeLessThan(value);
  }
  for (const tip of examplesOf(cardRaces, "descent", /leads to the descent/))
    expect(tip.state.course.squares[playOf(tip).square]).toBe("D");
  for (const { state, rider } of examplesOf(cardRaces, "descent", /is on the descent/))
    expect(state.course.squares[rider.place.square]).toBe("D");
  for (const { rider } of examplesOf(cardRaces, "full-square", /stopped short/))
    expect(rider.lastRide.moved.square - rider.lastRide.from.square).toBeLessThan(
      Math.max(5, rider.lastRide.value),
    );
  for (const { state, rider, said } of examplesOf(cardRaces, "finish", /needs (\d) square/))
    expect(rider.place.square + Number(said[0])).toBe(state.course.squares.indexOf("F"));
});

test("what the lesson of tour. says is true of the position", () => {
  const rowOf = ({ space }) => Number(space.slice(1));
  for (const { riders, said } of examplesOf(diceRaces, "goal", /(\w\d) and (\w\d)/))
    expect(riders.map(({ seat, bib }) => `${seat} ${bib}`).sort()).toEqual(said.map((bib) => `0 ${bib}`));
  for (const { rider, said } of examplesOf(
    diceRaces,
    "dice",
    /(\w\d) rolled ([2-4]), and is now on row (\d+)/,
  ))
    expect(said).toEqual([rider.bib, `${rider.lastMove.roll}`, `${rowOf(rider)}`]);
  for (const { rider, said } of examplesOf(
    diceRaces,
    "break-away",
    /Your (\w\d) broke away, and rolled ([5-7])/,
  ))
    expect(rider).toMatchObject({
      seat: 0,
      bib: said[0],
      lastMove: { effort: "break", roll: Number(said[1]) },
    });
  for (const { rider, said } of examplesOf(diceRaces, "hearts", /(\w\d) has a (\w+) heart/))
    expect(said).toEqual([rider.bib, rider.heart]);
  for (const { riders, said } of examplesOf(diceRaces, "slipstream", /(\w\d) is straight behind (\w\d)/)) {
    const [behind, ahead] = riders;
    expect([...said, ahead.space]).toEqual([behind.bib, ahead.bib, `${behind.space[0]}${rowOf(behind) + 1}`]);
  }
  for (const [idea, marker] of Object.entries({ sprint: "S", summit: "M", finish: "F" }))
    for (const { state, rider, said, steps } of examplesOf(diceRaces, idea, /is (\d+) rows? from it/)) {
      expect(steps).toEqual([rowOf(rider) + Number(said[0])]);
      expect(state.course.rows[steps[0]]).toBe(marker);
    }
});
