import type { WrittenMail } from "../../../mail/sending/delivery.ts";
import { recallLetter } from "../../../mail/writing/game.ts";
import type { Bindings } from "../../../platform/bindings.ts";
import type { Database } from "../../../platform/database.ts";
import { findGame } from "../games.ts";
import { addressed } from "./addressing.ts";
import type { RecallTopic } from "./queue.ts";

/** Null if she has been asked to stand in again while the mail waited. */
export function writeRecall(db: Database, env: Bindings, { race }: RecallTopic): WrittenMail | null {
  const mail = findGame(db, race.id)?.entry ? null : addressed(db, env, () => recallLetter(race));
  return mail && { mail };
}
