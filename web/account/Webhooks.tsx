import type { JSX } from "@solidjs/web";
import { createSignal, For, Show, untrack } from "solid-js";
import type { CreatedWebhook, Delivery, DeliveryList, Webhook } from "../../schema/api/webhooks.ts";
import { get, post, request } from "../network/api.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert, Copyable, Form, Select, When } from "../ui/parts.tsx";
import { AskFirst } from "./AskFirst.tsx";
import { createDraft } from "./draft.ts";
import { type Listed, listed } from "./listed.ts";

const FORMATS = [
  ["json", "Signed JSON"],
  ["discord", "Discord"],
  ["slack", "Slack"],
] as const;

type Topics = readonly [events: string, label: string];

/** Whose webhooks they are. */
export interface WebhookOwner {
  /** Where the API has them. */
  path: string;
  /** The sets of events that are offered, each with spaces between its events. The first is the default. */
  topics: readonly [Topics, ...Topics[]];
}

export const OWN_WEBHOOKS: WebhookOwner = {
  path: "/me/webhooks",
  topics: [
    ["turn.started game.over", "My turns and results"],
    ["turn.started round.played game.over", "Every round too"],
    ["round.played game.over", "Rounds and results only"],
  ],
};

function Hook(props: { owner: WebhookOwner; hook: Webhook; hooks: Listed<Webhook> }): JSX.Element {
  const attempt = createAttempt();
  const path = (): string => `${props.owner.path}/${props.hook.id}`;
  const deliveries = listed<Delivery>(
    async () => (await get<DeliveryList>(`${path()}/deliveries?limit=5`)).deliveries,
  );
  const remove = async (): Promise<void> => {
    const { id } = props.hook;
    await request("DELETE", path());
    props.hooks.change((hooks) => hooks.filter((hook) => hook.id !== id));
  };
  return (
    <div>
      <p>
        {props.hook.url}{" "}
        <b>
          {props.hook.disabled
            ? "(disabled until a test gets through)"
            : props.hook.failingSince
              ? "(failing)"
              : ""}
        </b>
      </p>
      <For each={deliveries.items()} keyed={(delivery) => delivery.id}>
        {(delivery) => (
          <small class="quiet">
            <When time={delivery().createdAt} />: {delivery().type}, {delivery().state} {delivery().outcome}
          </small>
        )}
      </For>
      <div class="row">
        <button
          type="button"
          class="small"
          onClick={() => attempt.run(() => post(`${path()}/ping`).then(() => deliveries.change()))}
        >
          Send a test
        </button>
        <AskFirst class="small" label="Delete" question="Delete this webhook?" yes="Delete it" act={remove}>
          <p>
            Nothing more is sent to {props.hook.url}, not even what is waiting. If you add it again, it gets a
            new signing secret.
          </p>
        </AskFirst>
      </div>
      <Alert message={attempt.error()} />
    </div>
  );
}

export function Webhooks(props: {
  owner: WebhookOwner;
  hooks: Listed<Webhook>;
  children?: JSX.Element;
}): JSX.Element {
  const [signed, setSigned] = createSignal<CreatedWebhook>();
  const address = createDraft(untrack(() => props.owner.path));
  const add = async (form: FormData): Promise<void> => {
    const hook = await post<CreatedWebhook>(props.owner.path, {
      url: form.get("url"),
      format: form.get("format"),
      events: String(form.get("events")).split(" "),
    }).catch(props.hooks.recheck);
    address.set("");
    if (hook.format === "json") setSigned(hook);
    props.hooks.change((hooks) => [...hooks.filter(({ id }) => id !== hook.id), hook]);
  };
  return (
    <section class="panel" aria-label="Webhooks">
      <h2>Webhooks</h2>
      {props.children}
      <For each={props.hooks.items()} keyed={(hook) => hook.id}>
        {(hook) => <Hook owner={props.owner} hook={hook()} hooks={props.hooks} />}
      </For>
      <Form class="row" onSubmit={add}>
        <label class="wide">
          Webhook address
          <input
            name="url"
            type="url"
            required
            value={address.value()}
            onInput={(event) => address.set(event.currentTarget.value)}
          />
        </label>
        <Select label="Format" name="format" options={FORMATS} value="json" />
        <Select
          label="Tell it of"
          name="events"
          options={props.owner.topics}
          value={props.owner.topics[0][0]}
        />
        <button type="submit">Add a webhook</button>
      </Form>
      <Show when={props.hooks.items().some(({ id }) => id === signed()?.id) && signed()}>
        {(hook) => (
          <Copyable label="Copy its signing secret now. It is not shown again" text={hook().secret} />
        )}
      </Show>
    </section>
  );
}
