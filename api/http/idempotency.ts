import { z } from "zod";

export const IDEMPOTENCY_KEY = z.object({
  "idempotency-key": z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe(
      "Any text of your own. The same request under it again gets the first answer, and another gets 422.",
    ),
});
