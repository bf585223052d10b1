import type { Condition } from "../../../../board/flamme-rouge/conditions.ts";

// How a mail's drawn road shows each terrain and weather. The signs are plain characters, so that colour is not the only clue.

export const SIGNS: Readonly<Partial<Record<Condition["kind"], string>>> = {
  A: "▲",
  D: "▽",
  C: "∷",
  Z: "+",
  F: "F",
  tailwind: "→",
  headwind: "←",
  crosswind: "↓",
  wet: "≈",
  "one-lane": "dark on the profile",
};

export const BREAK_AWAY_SIGN = "★";
