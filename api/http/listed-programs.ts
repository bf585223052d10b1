import type { Offer } from "../../schema/common/held-seats.ts";
import type { NewGame, RulesetId } from "../../schema/rulesets.ts";
import { listOf } from "../../schema/words.ts";
import { accept, invalid, type Outcome } from "../platform/outcome.ts";
import { rulesetOf } from "../rulesets/registry.ts";
import { callPlayer } from "./call-object.ts";
import type { Env } from "./env.ts";

const gameName = (id: RulesetId): string => rulesetOf(id).rules.info.name;

/** Which of a new game's kept seats are for listed programs. It refuses a race that one of them would never join. */
export async function listedProgramSeats(
  env: Env,
  { ruleset, rated }: Pick<NewGame, "ruleset" | "rated">,
  offers: readonly Offer[],
): Promise<Outcome<number[]>> {
  const seats: number[] = [];
  for (const { seat, player } of offers) {
    const terms = player.program && (await callPlayer(env, player.id, (one) => one.listedTerms()));
    if (!terms) continue;
    const [field, program] = [`seats.${seat}.player`, `The program ${player.name}`];
    if (!terms.rulesets.includes(ruleset))
      return invalid(
        field,
        `${program} plays only ${listOf(terms.rulesets.map(gameName))}, so pick another rival.`,
      );
    if (rated && !terms.confirmed)
      return invalid(field, `${program} has no confirmed address, so it cannot ride a rated race.`);
    seats.push(seat);
  }
  return accept(seats);
}
