// The Grand Tour's time tracker, in seconds. This file imports nothing, so the page can use it without bundling zod.

export const MINUTE = 60;
/** With the cut-off, a rider who reaches this time is out of the classification. */
export const TRACKER_END = 590;
