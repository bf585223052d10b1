import { type ParseArgsConfig, parseArgs } from "node:util";
import { type Failure, messageOf } from "./failure.ts";

/** Reads a command's flags. `misuse` makes the failure for one that is unknown or lacks its value. */
export function readArguments<Options extends ParseArgsConfig["options"]>(
  args: string[],
  options: Options,
  misuse: (cause: string) => Failure,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw misuse(messageOf(error).replace(/\.\s.*/s, ""));
  }
}
