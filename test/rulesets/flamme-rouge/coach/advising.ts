import { advise } from "../../../../api/engine/coach/advice.ts";
import { whole } from "../../../../api/engine/coach/search.ts";
import { coach } from "../../../../api/rulesets/flamme-rouge/coach/coach.ts";
import { situationIn } from "../bots/situations.ts";

/** The advice for Red's open decision. */
export const adviceIn = (game, adviser = coach) => whole(advise(adviser, situationIn(game)));

/** The same coach with the fewest rollouts, for tests that do not look at the chances. */
export const hastyCoach = { ...coach, study: (situation) => ({ ...coach.study(situation), rollouts: 1 }) };
