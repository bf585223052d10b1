import type { Settings } from "./api/account.ts";
import type { Presets } from "./rulesets.ts";

/** From the start of one hour of the day to the start of another, in a time zone. */
export interface QuietHours {
  timeZone: string;
  from: number;
  to: number;
}

/** The part of a player's settings that her games act on. A game keeps it beside her name, outside the log and every view. */
export interface Preferences {
  quietHours: QuietHours | null;
  presets: Presets;
}

export const NO_PREFERENCES: Preferences = { quietHours: null, presets: {} };

export const quietHoursOf = ({ quietHours, timeZone }: Settings): QuietHours | null =>
  quietHours && { timeZone, from: quietHours.from, to: quietHours.to };

export const preferencesOf = (settings: Settings): Preferences => ({
  quietHours: quietHoursOf(settings),
  presets: settings.presets,
});

/** Preferences are only ever copied from `preferencesOf`, so equal ones have their keys in the same order. */
export const areSamePreferences = (a: Preferences, b: Preferences): boolean =>
  JSON.stringify(a) === JSON.stringify(b);
