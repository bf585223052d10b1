import { z } from "zod";
import { Clock, GameName, NewGameName, Rated, Visibility } from "./game.ts";
import { AnyOptions, RematchInfo, RematchRequest } from "./rematch.ts";
import { SeatOffer } from "./seat.ts";

export const GameSetup = z
  .object({
    name: GameName,
    options: AnyOptions.describe("The ruleset's options, as a new game takes them."),
    courses: RematchInfo.shape.courses,
    clock: Clock,
    visibility: Visibility,
    rated: Rated,
    rules: z.array(z.string()).describe("A sentence for each option but the courses."),
  })
  .meta({ id: "GameSetup" });
export type GameSetup = z.infer<typeof GameSetup>;

export const GameChanges = z
  .strictObject({ name: NewGameName, ...RematchRequest.omit({ id: true }).shape })
  .meta({ id: "GameChanges", example: { name: "Sunday classic", clock: { seconds: 86_400 } } });
export type GameChanges = z.infer<typeof GameChanges>;

export const JoinPreview = z.object({ ...SeatOffer.shape, setup: GameSetup }).meta({ id: "SeatOffer" });
export type JoinPreview = z.infer<typeof JoinPreview>;
