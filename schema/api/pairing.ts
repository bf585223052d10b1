/** The limits on a pairing code. This file imports nothing, so the page can use it without bundling zod. */
export const PAIRING = { digits: 6, minutes: 15, tries: 3 } as const;
