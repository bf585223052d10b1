import { Failure } from "../failure.ts";
import type { ProgramSettings } from "./program.ts";

/** The flags that `arena` and `connect` share. */
export const PROGRAM_FLAGS = {
  "time-limit": { type: "string", default: "5" },
  "start-limit": { type: "string", default: "10" },
  verbose: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
} as const;

export const PROGRAM_USAGE = `  --time-limit SECONDS   for each answer (5)
  --start-limit SECONDS  for a command's first answer, which includes starting (10)
  --verbose              show all that a command writes to stderr`;

/** A flag that we do not know is most often one of the command's own. */
export const misuseOf =
  (usage: string) =>
  (cause: string): Failure => {
    const advice = cause.startsWith("Unknown option")
      ? " If it is a command's own, put that whole command in quotes."
      : "";
    return new Failure(`${cause}.${advice}\n${usage}`);
  };

const MOST_SECONDS = 86_400;

function seconds(flag: string, text: string): number {
  const value = Number(text);
  if (value > 0 && value <= MOST_SECONDS) return value;
  throw new Failure(`--${flag} takes seconds, above 0 and up to ${MOST_SECONDS}, not "${text}".`);
}

export const programSettingsOf = (values: {
  "time-limit": string;
  "start-limit": string;
  verbose: boolean;
}): ProgramSettings => ({
  timeLimit: seconds("time-limit", values["time-limit"]),
  startLimit: seconds("start-limit", values["start-limit"]),
  verbose: values.verbose,
});
