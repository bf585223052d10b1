import type { Season } from "../../schema/api/season.ts";
import { newKey, postOnce, request } from "../network/api.ts";
import { recallInTab, rememberInTab } from "../storage/tab-storage.ts";
import type { SeasonRequests } from "./requests.ts";

const UNFINISHED = "unfinished-season";

/** Gives the season's id. If it fails halfway and she sends the same form again, even after a reload, that season is completed. */
export async function createSeason(club: string, { season, later }: SeasonRequests): Promise<string> {
  const asked = JSON.stringify([club, season]);
  const keys = recallInTab<Record<string, string>>(UNFINISHED);
  const key = keys?.[asked] ?? newKey();
  rememberInTab(UNFINISHED, { [asked]: key });
  const { id } = await postOnce<Season>(`/clubs/${club}/seasons`, season, key);
  for (const { day, options } of later) await request("PATCH", `/seasons/${id}/days/${day}`, { options });
  rememberInTab(UNFINISHED, null);
  return id;
}
