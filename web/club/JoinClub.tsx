import type { JSX } from "@solidjs/web";
import { createSignal, Show } from "solid-js";
import type { Club, ClubPreview } from "../../schema/api/club.ts";
import { counted } from "../../schema/words.ts";
import { AddressField, claimAddress } from "../account/AddressField.tsx";
import { LinkForm } from "../account/SignIn.tsx";
import { isUnanswered, post, signUp } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { rememberReturnPath } from "../storage/return-to.ts";
import { session } from "../storage/session.ts";
import { messageOf } from "../ui/attempt.ts";
import { Alert, Form, NameField } from "../ui/parts.tsx";
import type { LiveClub } from "./live-club.ts";

/** The page of an invitation link, for one who is not a member. */
export function JoinClub(props: { live: LiveClub; invite: string; onJoined(): void }): JSX.Element {
  const [preview, setPreview] = createSignal<ClubPreview>();
  const [failure, setFailure] = createSignal<unknown>();
  poll(async () => {
    try {
      setPreview(await post<ClubPreview>(`${props.live.path}/join/preview`, { invite: props.invite }));
      setFailure();
      return "done";
    } catch (error) {
      setFailure(error);
      return isUnanswered(error) ? "same" : "done";
    }
  });
  const isRefused = (): boolean => failure() !== undefined && !isUnanswered(failure());
  const join = async (form: FormData): Promise<void> => {
    const { live, invite, onJoined } = props;
    await signUp(form);
    if (await claimAddress(form)) rememberReturnPath(live.path);
    live.show(await post<Club>(`${live.path}/join`, { invite }));
    onJoined();
  };
  return (
    <section class="panel narrow">
      <Show when={isRefused()}>
        <h1>This link does not let you in</h1>
      </Show>
      <Alert message={failure() ? messageOf(failure()) : null} />
      <Show when={!isRefused() && preview()}>
        {(club) => (
          <>
            <h1>
              Join <bdi>{club().name}</bdi>
            </h1>
            <p>
              You are invited to a {club().visibility} club of {counted(club().members, "member")}.{" "}
              {club().visibility === "public" ? "Anyone with its address" : "Its members"} will see your name
              and your results.
            </p>
            <Form onSubmit={join}>
              <NameField />
              <AddressField />
              <button type="submit" class="primary">
                Join the club
              </button>
            </Form>
          </>
        )}
      </Show>
      <Show when={!session() && (preview() || isRefused())}>
        <details>
          <summary>I have an account already</summary>
          <LinkForm
            label="The address that you confirmed"
            button="Mail me a link to sign in"
            onSent={() => rememberReturnPath(`${props.live.path}#invite=${props.invite}`)}
          />
        </details>
      </Show>
      <Show when={props.live.club()}>
        <p>
          <a href={props.live.path}>Look at the club</a>
        </p>
      </Show>
    </section>
  );
}
