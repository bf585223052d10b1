import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import type { Profile } from "../../schema/api/profile.ts";
import type { RulesetInfo } from "../../schema/rulesets.ts";
import { signUp } from "../network/api.ts";
import { rulesets } from "../network/catalogue.ts";
import { createGame } from "../network/create-game.ts";
import { Form, NameField } from "../ui/parts.tsx";

/** One tap creates a race with a seat kept for her. Its lobby lets the host change the course and the clock. */
export function Invite(props: { profile: Profile }): JSX.Element {
  const navigate = useNavigate();
  const played = (): RulesetInfo[] =>
    rulesets().filter(({ id }) => props.profile.listing?.rulesets.includes(id) ?? true);
  const invite = async (form: FormData): Promise<void> => {
    await signUp(form);
    const kept = { kind: "invite", player: props.profile.player.id };
    const seats = [{ kind: "me" }, kept, { kind: "bot" }, { kind: "bot" }];
    navigate(`/games/${(await createGame({ ruleset: form.get("ruleset"), seats })).id}`);
  };
  return (
    <Show
      when={props.profile.mayInvite}
      fallback={<p>This player takes invitations only from past rivals and clubmates.</p>}
    >
      <Form onSubmit={invite}>
        <NameField optional />
        <div class="row">
          <For each={played()}>
            {({ id, name }) => (
              <button type="submit" class="primary" name="ruleset" value={id}>
                Invite to {name}
              </button>
            )}
          </For>
        </div>
        <p class="quiet">
          The two of you race two bots. You can change the course and the clock in the lobby.
        </p>
      </Form>
    </Show>
  );
}
