import { createSignal } from "solid-js";
import type { Clock } from "../../schema/api/game.ts";
import type { Course, NewGame, RulesetInfo, View } from "../../schema/rulesets.ts";
import { get, RequestFailure } from "../network/api.ts";
import { rulesets } from "../network/catalogue.ts";
import { poll } from "../network/poll.ts";
import { messageOf } from "../ui/attempt.ts";
import { roadOf } from "./road.ts";
import { FORMS } from "./rulesets.ts";
import type { FilledIn } from "./SetupForm.tsx";

// What the forms that start from an existing game share: a rematch's, and the one that changes a lobby.

/** What a route says of how a game is set up. */
interface Terms {
  options: object;
  courses: Course[];
  clock: Clock;
  rated: boolean;
}

export interface ExistingGame<Own extends Terms> {
  view: View;
  terms: Own;
  info: RulesetInfo;
}

/** Fetches a game, and its terms from one of its routes. `signIn` is what someone who is signed out is told. */
export function loadGame<Own extends Terms>(
  gameId: string,
  route: string,
  signIn: string,
): { game(): ExistingGame<Own> | undefined; trouble(): string | null } {
  const [answers, setAnswers] = createSignal<[View, Own]>();
  const [trouble, setTrouble] = createSignal<string | null>(null);
  const path = `/games/${encodeURIComponent(gameId)}`;
  poll(async () => {
    try {
      setAnswers(await Promise.all([get<View>(path), get<Own>(`${path}/${route}`)]));
      setTrouble(null);
      return "done";
    } catch (error) {
      const status = error instanceof RequestFailure ? error.status : 0;
      setTrouble(status === 401 ? signIn : messageOf(error));
      return status >= 400 && status < 500 ? "done" : "same";
    }
  });
  const game = (): ExistingGame<Own> | undefined => {
    const [view, terms] = answers() ?? [];
    const info = rulesets().find(({ id }) => id === view?.ruleset);
    return view && terms && info && { view, terms, info };
  };
  return { game, trouble };
}

/** The form as it would have been filled in to make this game. */
export function filledInAs({ terms, info }: ExistingGame<Terms>): FilledIn {
  const options = terms.options as NewGame["options"];
  const fields = FORMS[info.id].fieldsOf(options);
  const stages = terms.courses.map((course, index) => ({ course, request: options.stages[index] ?? {} }));
  return {
    road: roadOf(stages, fields.kind === "season"),
    options: fields,
    clock: `${terms.clock?.seconds ?? ""}`,
    rated: terms.rated,
  };
}
