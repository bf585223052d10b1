import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, createSignal, Show } from "solid-js";
import type { JoinPreview } from "../../schema/api/setup.ts";
import { AddressField, claimAddress } from "../account/AddressField.tsx";
import { awaitLink } from "../account/awaited-link.ts";
import { post, RequestFailure, signUp } from "../network/api.ts";
import { AddressFirst } from "../ratings/ConfirmAddress.tsx";
import { rememberInvitation } from "../storage/invitations.ts";
import { Name } from "../ui/Name.tsx";
import { Form, NameField } from "../ui/parts.tsx";
import type { LiveGame } from "./live.ts";
import { RaceSetup } from "./RaceSetup.tsx";

interface Joining {
  game: LiveGame;
  invite: string | null;
}

/** The seat that she would get, or why she would get none. With neither, the server was not reached, and she may try. */
interface Prospect {
  offer?: JoinPreview;
  refusal?: string;
}

async function prospectOf(gameId: string, invite: string | null): Promise<Prospect> {
  try {
    return {
      offer: await post<JoinPreview>(`/games/${encodeURIComponent(gameId)}/join/preview`, { invite }),
    };
  } catch (error) {
    if (!(error instanceof RequestFailure)) return {};
    if (error.status === 404)
      return { refusal: "This invitation has been used or replaced, or was not copied whole." };
    return error.status === 403 || error.status === 409 ? { refusal: error.message } : {};
  }
}

function JoinForm(props: Joining & { offer?: JoinPreview; onFailure(): void }): JSX.Element {
  const join = async (form: FormData): Promise<void> => {
    await signUp(form);
    const email = await claimAddress(form);
    if (email) awaitLink(email, props.game.id);
    await props.game.send("join", { invite: props.invite }).catch((error) => {
      props.onFailure();
      throw error;
    });
    if (location.hash.startsWith("#invite=")) rememberInvitation(props.game.id, location.href);
    // The address is now for watching, and can be shared without giving a seat away.
    history.replaceState(history.state, "", location.pathname);
  };
  return (
    <>
      {/* Where she can see the race, its page shows the set-up. */}
      <Show when={!props.game.view() && props.offer?.setup}>
        {(setup) => (
          <>
            <Show when={setup().name}>
              <h2 dir="auto">{setup().name}</h2>
            </Show>
            <RaceSetup setup={setup()} />
          </>
        )}
      </Show>
      <Show when={props.offer?.replaces}>
        {(name) => (
          <p>
            You take over {props.offer?.team} from{" "}
            <Name of={{ name: name(), program: props.offer?.replacesProgram }} />, with its riders as they
            stand and its messages.
            {props.offer?.setup.rated ? " The race is rated, but a substitute is not." : ""}
          </p>
        )}
      </Show>
      <AddressFirst rated={Boolean(props.offer?.setup.rated && !props.offer.replaces)}>
        <Form onSubmit={join}>
          <NameField />
          <AddressField />
          <button type="submit" class="primary">
            Join the race
          </button>
        </Form>
      </AddressFirst>
    </>
  );
}

/** Offers a seat only while there is one for her. */
export function Join(props: Joining): JSX.Element {
  const [prospect, setProspect] = createSignal<Prospect>();
  const check = (): void => queueMicrotask(() => prospectOf(props.game.id, props.invite).then(setProspect));
  const seating = createMemo(() =>
    JSON.stringify([
      props.invite,
      props.game.view()?.seats.map(({ kind, name, keptFor }) => [kind, name, keptFor]),
    ]),
  );
  createEffect(seating, check);
  return (
    <Show when={prospect()}>
      <Show
        when={prospect()?.refusal}
        fallback={<JoinForm {...props} offer={prospect()?.offer} onFailure={check} />}
      >
        {(why) => (
          <p role="status">
            {why()} {props.game.view() ? "You can watch it here, or " : "You can "}
            <a href="/">start a race of your own</a>.
          </p>
        )}
      </Show>
    </Show>
  );
}
