import { z } from "zod";
import type { RematchRequest } from "../../schema/api/rematch.ts";
import { CONTRACTS, type RulesetId } from "../../schema/rulesets.ts";
import { parsed } from "./problem.ts";

/** Checks the options that a request names by the ruleset's schema. The schema's defaults are left out, as the game's own options stand. */
export function checkNamedOptions<Request extends RematchRequest>(
  ruleset: RulesetId,
  request: Request,
): Request {
  const { options } = request;
  if (!options) return request;
  const all = parsed(z.object({ options: CONTRACTS[ruleset].newGame.shape.options }), { options });
  const named = Object.entries(all.options).filter(([name]) => Object.hasOwn(options, name));
  return { ...request, options: Object.fromEntries(named) };
}
