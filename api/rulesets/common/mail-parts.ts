import { closeUp } from "../../../board/close-up.ts";
import type { Figure, Layout } from "../../../board/layout.ts";
import type { Spot } from "../../../schema/api/story.ts";
import { listOf } from "../../../schema/words.ts";
import type { Badge, Block, ButtonRow, Profile, Sketch, SketchStep } from "../mail-blocks.ts";
import type { Offer } from "../mail-section.ts";

// What the rulesets' parts of a mail have in common.

const MOST_LANDMARKS = 10;

/** A ruleset's road, as one player is to see it. */
export interface Scene extends Pick<Sketch, "staggeredLanes" | "weather">, Pick<Profile, "narrow"> {
  profile: Layout["profile"];
  figures: readonly Figure[];
  seat: number | undefined;
  /** Where her choices lead. */
  targets: readonly (Spot & Badge)[];
  /** The most steps that a rider usually moves in a round. */
  reach: number;
  /** A step's sign, and the numbers of its lanes from the top. */
  stepAt(step: number): { mark: string; lanes: number[] };
  /** The steps to number on the profile. */
  numbered: number[];
  /** The road as plain text. */
  picture: string;
}

/** The road around the player's riders, and under it the whole course's profile. */
export function sceneBlocks(scene: Scene): Block[] {
  const { profile, targets, staggeredLanes, numbered, narrow, weather } = scene;
  const riders = scene.figures.flatMap(({ spot, label, colour, pose, seat }) => {
    const isDown = pose === "down";
    return spot
      ? { ...spot, colour, text: isDown ? `×${label}` : label, isDown, isOwn: seat === scene.seat }
      : [];
  });
  const own = riders.filter(({ isOwn }) => isOwn);
  const rivals = riders.filter(({ isOwn }) => !isOwn);
  const shown = closeUp({
    length: profile.length,
    own: [...own, ...targets].map(({ step }) => step),
    others: [...rivals.map(({ step }) => step), ...own.map(({ step }) => step + scene.reach)],
  });
  const badges = [...riders, ...targets.map((target) => ({ ...target, isTarget: true }))];
  const sketchOf = (number: number): SketchStep => {
    const { mark, lanes } = scene.stepAt(number);
    return {
      number,
      mark,
      fill: profile[number]?.fill ?? "#ffffff",
      lanes: lanes.map(
        (lane) => badges.find((badge) => badge.step === number && badge.lane === lane) ?? null,
      ),
    };
  };
  const lines = shown.map((line) => line.map((step) => (step === null ? null : sketchOf(step))));
  return [
    { road: { lines, staggeredLanes, weather }, plain: scene.picture },
    {
      profile: {
        steps: profile,
        riders: [...own, ...rivals],
        shown: shown.flat().filter((step) => step !== null),
        numbered,
        narrow,
        weather,
      },
    },
  ];
}

/** What is coming, in a sentence. Of a very varied course, only the nearest landmarks are named. The `forecast` is sentences that follow it. */
export function aheadBlock(
  landmarks: readonly string[],
  finish: string,
  forecast: readonly string[] = [],
): Block {
  const more = landmarks.length - MOST_LANDMARKS;
  const named = more > 1 ? [...landmarks.slice(0, MOST_LANDMARKS), `${more} more landmarks`] : landmarks;
  return { text: [`Ahead: ${listOf([...named, finish])}.`, ...forecast].join(" "), tone: "small" };
}

/** A choice as a button. What its label has after a colon goes in small print. */
export function offerOf({ id, label }: { id: string; label: string }): Offer {
  const [title = label, ...notes] = label.split(": ");
  return { kind: "choice", id, label, title, notes };
}

export function inRows(offers: readonly Offer[], columns: number): ButtonRow<Offer>[] {
  return Array.from({ length: Math.ceil(offers.length / columns) }, (_, row) => ({
    buttons: offers.slice(row * columns, (row + 1) * columns),
    columns: Math.min(columns, offers.length),
  }));
}
