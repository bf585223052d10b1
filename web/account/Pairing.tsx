import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import type { Access } from "../../schema/api/sign-in.ts";
import { Form } from "../ui/parts.tsx";
import { AskFirst } from "./AskFirst.tsx";
import { devicesIn, programsIn } from "./access.ts";

/**
 * Confirms an address that another device asked for. A stranger may have asked, and may be talking her through this page.
 * So it shows no words of the claimant's, not even a name, and warns her before she types.
 */
export function Pairing(props: {
  email: string;
  atRisk: Access;
  signIn(pairingCode?: string): Promise<void>;
  children: JSX.Element;
}): JSX.Element {
  return (
    <>
      <h1>Confirm your address</h1>
      <p>
        <b>{props.email}</b> was given on another device, or in another browser. If that was you, open
        Gruppetto there, go to <b>Settings</b> and press <b>Show my code</b>. Both then stay signed in, and
        nothing is lost.
      </p>
      <p class="alert">
        <b>Type only a code that you see on your own screen.</b> If anyone sent or told you a code, close this
        page: they could read your messages and play as you. Nobody from Gruppetto will ever give you one.
      </p>
      {props.children}
      <Form class="row" onSubmit={(form) => props.signIn(String(form.get("pairingCode")))}>
        <label>
          The code on your other device
          <input name="pairingCode" class="pairing-code" inputmode="numeric" autocomplete="off" required />
        </label>
        <button type="submit" class="primary">
          Confirm and sign in
        </button>
      </Form>
      <h2>No code?</h2>
      <p>
        You can open this link on the other device instead, which needs none. If you did not ask for this
        mail, close this page: nothing has happened.
      </p>
      <AskFirst
        label="Go on without a code"
        question="Sign the other device out?"
        yes="Sign it out and confirm"
        act={() => props.signIn()}
      >
        <p>Without the code, a stranger may have given your address. So only this device will be let in:</p>
        <ul>
          <li>
            This signs out {devicesIn(props.atRisk)}. If it is yours, you can sign in there again by mail.
          </li>
          <Show when={programsIn(props.atRisk)}>
            <li>
              <b>The account's {programsIn(props.atRisk)} will end for good.</b>
            </li>
          </Show>
          <li>The account keeps its name and its races.</li>
        </ul>
      </AskFirst>
    </>
  );
}
