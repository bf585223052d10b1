import { z } from "zod";

export const GeneratorSeed = z
  .int()
  .min(0)
  .describe("The same request with the same seed gives the same course. A random one is used if left out.");
