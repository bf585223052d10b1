import type { Role } from "../../../../schema/flamme-rouge/rider.ts";

/** In the text picture a team's Rouleur is its letter, and its Sprinteur the same in lower case. */
export const TEAMS = [
  { team: "Red", colour: "#c62828", letter: "R" },
  { team: "Blue", colour: "#1565c0", letter: "B" },
  { team: "Green", colour: "#2e7d32", letter: "G" },
  { team: "Black", colour: "#212121", letter: "K" },
  { team: "Pink", colour: "#f48fb1", letter: "P" },
  { team: "White", colour: "#fafafa", letter: "W" },
] as const;

export const ROLES: readonly Role[] = ["rouleur", "sprinteur"];

export const ROLE_NAMES: Readonly<Record<Role, string>> = { rouleur: "Rouleur", sprinteur: "Sprinteur" };

/** What a player types for each rider. */
export const ROLE_IDS: Readonly<Record<Role, string>> = { rouleur: "r", sprinteur: "s" };
