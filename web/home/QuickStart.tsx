import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { For } from "solid-js";
import { drawPoster } from "../../board/picture.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { signUp } from "../network/api.ts";
import { rulesets } from "../network/catalogue.ts";
import { createGame } from "../network/create-game.ts";
import { RULESETS } from "../rulesets.ts";
import { Form, NameField } from "../ui/parts.tsx";

function posterOf({ id, courses, teams }: RulesetInfo): string {
  const course = courses[1];
  return course ? drawPoster(DRAWINGS[id].layOut(course), teams).markup : "";
}

/** A race against three bots in one tap. */
export function QuickStart(): JSX.Element {
  const navigate = useNavigate();
  const start = async (form: FormData): Promise<void> => {
    await signUp(form);
    const seats = ["me", "bot", "bot", "bot"].map((kind) => ({ kind }));
    // Bots are patient.
    const game = await createGame({ ruleset: form.get("ruleset"), seats, clock: null });
    navigate(`/games/${game.id}`);
  };
  return (
    <Form onSubmit={start}>
      <h2>Start a race</h2>
      <NameField optional />
      <div class="games">
        <For each={rulesets()}>
          {(info) => (
            <section class="panel game" aria-label={info.name}>
              <div class="map" innerHTML={posterOf(info)} />
              <h3>{info.name}</h3>
              <p>
                {RULESETS[info.id].pitch} By {info.designer}.{" "}
                <a href={`/manual/${info.id}`}>Read the rules</a>
              </p>
              <div class="row">
                <button type="submit" class="primary" name="ruleset" value={info.id}>
                  Race bots now
                </button>
                <a class="button" href={`/new/${info.id}`}>
                  Set up a race
                </a>
              </div>
            </section>
          )}
        </For>
      </div>
    </Form>
  );
}
