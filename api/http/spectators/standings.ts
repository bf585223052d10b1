import type { Standings } from "../../../schema/api/season.ts";
import { ExpiringMap } from "../../platform/expiring-map.ts";
import { accept, type Outcome } from "../../platform/outcome.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import { callSeason } from "../call-object.ts";
import type { Env } from "../env.ts";
import { Refused, unwrap } from "../problem.ts";
import { askOnce, FRESH_MS, PATIENCE_MS } from "./ask-once.ts";

// What this isolate knows of the seasons that spectators follow, so that a crowd costs a club at most two calls a second.

export interface CachedStandings {
  standings: Standings;
  /** Ready to send. */
  body: string;
}

interface Answer {
  seasonId: string;
  /** A refusal is kept too, as a private season's widget may be on a busy page. */
  outcome: Outcome<CachedStandings>;
  /** When it was last known to be right. */
  at: number;
}

const answers = new ExpiringMap<Answer>(50);

function answerWithin(ms: number, seasonId: string): Answer | undefined {
  const answer = answers.get(seasonId);
  return answer && Date.now() - answer.at < ms ? answer : undefined;
}

export function freshStandings(seasonId: string): CachedStandings | undefined {
  const outcome = answerWithin(FRESH_MS, seasonId)?.outcome;
  return outcome?.ok ? outcome.value : undefined;
}

/** Lets a change of a club's visibility show at once in this isolate. */
export function forgetStandings(clubId: string): void {
  answers.deleteWhere(({ seasonId }) => seasonId.startsWith(`${clubId}-`));
}

/** The standings are fetched only if the club's revision has changed. */
async function askClub(env: Env, seasonId: string): Promise<Outcome<CachedStandings>> {
  const [call, known] = [{ playerId: null, seasonId }, answers.get(seasonId)?.outcome];
  try {
    const revision = known?.ok && (await callSeason<number>(env, seasonId, (club) => club.revision(call)));
    if (known?.ok && known.value.standings.revision === revision) return known;
    const standings = await callSeason<Standings>(env, seasonId, (club) => club.standings(call));
    return accept({ standings, body: JSON.stringify(standings) });
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}

/** A public club's standings, at most two seconds old. */
export async function spectateStandings(env: Env, seasonId: string): Promise<Standings> {
  const { outcome } = await askOnce(
    `standings/${seasonId}`,
    (othersAsk) => answerWithin(othersAsk ? PATIENCE_MS : FRESH_MS, seasonId),
    async () => {
      const answer = { seasonId, at: Date.now(), outcome: await askClub(env, seasonId) };
      answers.set(seasonId, answer, answer.at + 2 * MINUTE_MS);
      return answer;
    },
  );
  return unwrap(outcome).standings;
}
