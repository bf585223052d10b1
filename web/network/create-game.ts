import type { CreatedGame } from "../../schema/rulesets.ts";
import { recallInTab, rememberInTab } from "../storage/tab-storage.ts";
import { newKey, postOnce } from "./api.ts";

const UNANSWERED = "unanswered-game";

/** If the answer is lost and she asks for the same game again, even after a reload, she gets the one that was made. */
export async function createGame(game: object): Promise<CreatedGame> {
  const request = JSON.stringify(game);
  const before = recallInTab<{ request: string; key: string }>(UNANSWERED);
  const key = before?.request === request ? before.key : newKey();
  rememberInTab(UNANSWERED, { request, key });
  const created = await postOnce<CreatedGame>("/games", game, key);
  rememberInTab(UNANSWERED, null);
  return created;
}
