import type { JSX } from "@solidjs/web";
import { createSignal } from "solid-js";
import { post } from "../network/api.ts";
import { rememberReturnTo } from "../storage/return-to.ts";
import { Form } from "../ui/parts.tsx";

/** For one who came from her mail, in a browser that does not know her. The page never learns her address. */
export function SignInByKey(props: { gameId: string; turnKey: string }): JSX.Element {
  const [sent, setSent] = createSignal(false);
  const send = async (): Promise<void> => {
    await post("/sign-in-links", { turnKey: props.turnKey });
    rememberReturnTo(props.gameId);
    setSent(true);
  };
  return (
    <Form onSubmit={send}>
      <p>You came from your mail, and this browser is not signed in as you.</p>
      <div class="row tight">
        <button type="submit" class="primary">
          Mail me a sign-in link
        </button>
        <a href={`/sign-in?race=${props.gameId}`}>Or give your address</a>
      </div>
      <p role="status">
        {sent() ? "A link is on its way. Open it in this browser, and it leads back here." : ""}
      </p>
    </Form>
  );
}
