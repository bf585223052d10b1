import { z } from "zod";
import { lineOfText } from "../api/text.ts";
import { LIMITS } from "../limits.ts";

/** A course, or its name, as a person typed or pasted it. */
export const Pasted = z
  .string()
  .max(LIMITS.courseCharacters, `A course is written in at most ${LIMITS.courseCharacters} characters.`);

export const CourseName = lineOfText("course's name", LIMITS.nameCharacters)
  .nullish()
  .describe(
    "What to call a custom course, in any script. It is ignored beside `id`: a built-in stage keeps its own.",
  );
