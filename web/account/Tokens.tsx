import type { JSX } from "@solidjs/web";
import { createSignal, For, Show } from "solid-js";
import type { CreatedToken, Token } from "../../schema/api/tokens.ts";
import { post, request } from "../network/api.ts";
import { Copyable, Form, Select, When } from "../ui/parts.tsx";
import { AskFirst } from "./AskFirst.tsx";
import { createDraft } from "./draft.ts";
import type { Listed } from "./listed.ts";

const POWERS = [
  ["read", "See my games"],
  ["play", "See and play"],
  ["play account", "Everything, my account included"],
] as const;

function Entry(props: { token: Token; tokens: Listed<Token>; hasAddress: boolean }): JSX.Element {
  const isDevice = (): boolean => props.token.kind === "session";
  const name = (): string => (isDevice() ? (props.token.device ?? "Unknown device") : props.token.name);
  const revoke = async (): Promise<void> => {
    const { id } = props.token;
    await request("DELETE", `/me/tokens/${id}`);
    props.tokens.change((tokens) => tokens.filter((token) => token.id !== id));
  };
  const cost = (): string => {
    if (!isDevice()) return "Any program that uses this token stops working. It cannot be brought back.";
    return props.hasAddress
      ? "It can sign in again with a mailed link."
      : "You have no confirmed address, so it could not sign in again.";
  };
  return (
    <li>
      <span>
        <bdi>{name()}</bdi>
        <small class="quiet">
          {isDevice() ? "Signed in" : `${props.token.scopes.join(", ")} · Made`}{" "}
          <When time={props.token.createdAt} />
        </small>
        <Show when={!props.token.current && props.token.lastUsedAt}>
          {(time) => (
            <small class="quiet">
              Last used <When time={time()} />
            </small>
          )}
        </Show>
      </span>
      <Show when={!props.token.current} fallback={<strong>This device</strong>}>
        <AskFirst
          class="small"
          label={isDevice() ? "Sign it out" : "Revoke"}
          question={isDevice() ? `Sign out ${name()}?` : `Revoke “${name()}”?`}
          yes={isDevice() ? "Sign it out" : "Revoke it"}
          act={revoke}
        >
          <p>{cost()}</p>
        </AskFirst>
      </Show>
    </li>
  );
}

export function Tokens(props: { tokens: Listed<Token>; hasAddress: boolean }): JSX.Element {
  const [made, setMade] = createSignal<CreatedToken>();
  const name = createDraft("token");
  const make = async (form: FormData): Promise<void> => {
    const token = await post<CreatedToken>("/me/tokens", {
      name: form.get("name"),
      scopes: String(form.get("scopes")).split(" "),
    }).catch(props.tokens.recheck);
    name.set("");
    setMade(token);
    props.tokens.change((tokens) => [...tokens.filter(({ id }) => id !== token.id), token]);
  };
  const listOf = (kind: Token["kind"]): JSX.Element => (
    <ul class="ranking tokens">
      <For each={props.tokens.items().filter((token) => token.kind === kind)} keyed={(token) => token.id}>
        {(token) => <Entry token={token()} tokens={props.tokens} hasAddress={props.hasAddress} />}
      </For>
    </ul>
  );
  return (
    <>
      <section class="panel" aria-label="Devices">
        <h2>Devices</h2>
        {listOf("session")}
      </section>
      <section class="panel" aria-label="Tokens">
        <h2>Tokens for programs</h2>
        {listOf("program")}
        <Form class="row" onSubmit={make}>
          <label class="wide">
            A new token's name
            <input
              name="name"
              required
              value={name.value()}
              onInput={(event) => name.set(event.currentTarget.value)}
            />
          </label>
          <Select label="It may" name="scopes" options={POWERS} value="play" />
          <button type="submit">Make a token</button>
        </Form>
        <Show when={props.tokens.items().some(({ id }) => id === made()?.id) && made()}>
          {(token) => <Copyable label="Copy this token now. It is not shown again" text={token().token} />}
        </Show>
      </section>
    </>
  );
}
