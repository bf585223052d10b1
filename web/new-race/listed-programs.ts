import type { ListedProgram, ProgramList } from "../../schema/api/programs.ts";
import type { RulesetId } from "../../schema/rulesets.ts";
import { get } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { session } from "../storage/session.ts";
import { keepInTab } from "../storage/tab-storage.ts";

/** The programs that she can pick for a game. The tab keeps them, so that her pick survives a reload. */
export function watchListedPrograms(ruleset: RulesetId): () => ListedProgram[] {
  const known = keepInTab<Pick<ProgramList, "programs">>(`programs.${ruleset}`, { programs: [] });
  poll(async () => {
    const list = await get<ProgramList>(`/programs?ruleset=${ruleset}`).catch(() => null);
    if (list) known.change({ programs: list.programs });
    return list ? "done" : "same";
  });
  return () => known.get().programs.filter(({ player }) => player.id !== session()?.player.id);
}
