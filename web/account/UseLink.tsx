import { useNavigate, useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createEffect, createSignal, Match, Show, Switch, untrack } from "solid-js";
import { markedName } from "../../schema/program-mark.ts";
import { RequestFailure, request } from "../network/api.ts";
import { session } from "../storage/session.ts";
import { messageOf } from "../ui/attempt.ts";
import { Alert, Form } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { programsIn } from "./access.ts";
import { GuestLeftBehind } from "./GuestLeftBehind.tsx";
import { type OpenedLink, openLink, pathAfterSignIn, spendLink } from "./opened-link.ts";
import { Pairing } from "./Pairing.tsx";
import { LinkForm } from "./SignIn.tsx";
import "./account.css";

interface Props {
  link: OpenedLink;
  signIn(pairingCode?: string): Promise<void>;
}

/** What becomes of the account that this browser is signed in to, when the link leads to another. */
function AccountLeft(props: { left: OpenedLink["left"]; toProgram?: boolean }): JSX.Element {
  return (
    <Show when={props.left}>
      {(left) => (
        <Show
          when={left().account.email}
          fallback={
            <Show
              when={!props.toProgram && !left().account.player.program}
              fallback={<GuestLeftBehind guest={left().account.player} />}
            >
              <p>
                You are racing here as a guest, <bdi>{left().account.player.name}</bdi>. Your races go with
                you, and the guest's account is closed. In a race where both have a seat, a bot takes the
                guest's.{" "}
                <Show when={programsIn(left().access)}>
                  <b>The guest's {programsIn(left().access)} will end.</b>
                </Show>
              </p>
            </Show>
          }
        >
          <p class="alert">
            Going on signs this device out of <bdi>{left().account.player.name}</bdi>, whose races and address
            stay as they are. To come back, sign in with {left().account.email}.
          </p>
        </Show>
      )}
    </Show>
  );
}

/** For a link to an address that has an account already. */
function SignInToOwner(props: Props & { owner: string }): JSX.Element {
  const isSwitch = (): boolean => Boolean(props.link.left?.account.email);
  const navigate = useNavigate();
  const stay = async (): Promise<void> => {
    // Her settings would otherwise go on waiting for an address that she cannot have.
    if (props.link.claimant === "you") await request("DELETE", "/me/claim").catch(() => null);
    navigate("/settings");
  };
  return (
    <Form onSubmit={() => props.signIn()}>
      <h1>{props.link.claimant || isSwitch() ? "This address has an account already" : "Sign in"}</h1>
      <p>
        <b>{props.link.email}</b> is the address of{" "}
        <b>
          <bdi>{props.owner}</bdi>
        </b>
        . This link signs you in to that account. Go on only if it is yours.
      </p>
      <Show when={props.link.claimant === "you" && isSwitch()}>
        <p>
          <b>Your address has not been changed</b>, as two accounts cannot share one. To free it, give that
          account another address, or delete it.
        </p>
      </Show>
      <Show when={props.link.claimant === "other"}>
        <p class="alert">
          Another account, on another device, has asked for this address. It does not get it, and its races
          stay where they are. If you race there as a guest, open this link there instead, and your races go
          with you.
        </p>
      </Show>
      <AccountLeft left={props.link.left} toProgram={props.link.owner?.program} />
      <div class="row">
        <Show when={isSwitch()}>
          <button type="button" class="primary" onClick={stay}>
            Stay in my account
          </button>
        </Show>
        <button type="submit" class={{ primary: !isSwitch() }}>
          {isSwitch() ? "Switch accounts" : "Sign in"}
        </button>
      </div>
    </Form>
  );
}

function Choices(props: Props): JSX.Element {
  return (
    <Switch
      fallback={
        <Form onSubmit={() => props.signIn()}>
          <h1>Confirm your address</h1>
          <p>
            <b>{props.link.email}</b> becomes the address of your account. Your turns are mailed there, and
            whoever reads its mail can sign in as you.
          </p>
          <button type="submit" class="primary">
            Confirm and sign in
          </button>
        </Form>
      }
    >
      <Match when={props.link.owner}>
        {(owner) => <SignInToOwner link={props.link} signIn={props.signIn} owner={markedName(owner())} />}
      </Match>
      <Match when={props.link.atRisk}>
        {(access) => (
          <Pairing email={props.link.email} atRisk={access()} signIn={props.signIn}>
            <AccountLeft left={props.link.left} />
          </Pairing>
        )}
      </Match>
    </Switch>
  );
}

/** Nothing is spent until she presses a button, because mail scanners open links and run their scripts. */
export function UseLink(): JSX.Element {
  const params = useParams();
  const navigate = useNavigate();
  const [link, setLink] = createSignal<OpenedLink>();
  const [failure, setFailure] = createSignal<unknown>();
  const code = (): string => untrack(() => params.code) ?? "";
  const isSpent = (error: unknown): boolean => error instanceof RequestFailure && error.status === 401;
  let isSigningIn = false;

  const open = async (): Promise<void> => {
    try {
      setLink(await openLink(code()));
      setFailure();
    } catch (error) {
      setLink();
      setFailure(error);
    }
  };
  // What the link would do depends on who is signed in here, which another tab can change.
  createEffect(
    () => [params.code, session()],
    () => void (isSigningIn || open()),
  );
  const signIn = async (pairingCode?: string): Promise<void> => {
    isSigningIn = true;
    try {
      await spendLink(code(), pairingCode);
      navigate(await pathAfterSignIn(), { replace: true });
    } catch (error) {
      isSigningIn = false;
      if (isSpent(error)) await open();
      throw error;
    }
  };
  titleTab(() => "Sign in");

  return (
    <section class="panel narrow mailed-link" aria-busy={link() || failure() ? "false" : "true"}>
      <Show when={link()}>{(opened) => <Choices link={opened()} signIn={signIn} />}</Show>
      <Show when={failure()}>
        <h1>Sign in</h1>
        <Alert message={messageOf(failure())} />
        <Show
          when={isSpent(failure())}
          fallback={
            <button type="button" onClick={open}>
              Try again
            </button>
          }
        >
          <LinkForm label="Your email address" button="Mail me a new link" />
        </Show>
      </Show>
    </section>
  );
}
