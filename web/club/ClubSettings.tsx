import type { JSX } from "@solidjs/web";
import { createMemo, createSignal, Show, untrack } from "solid-js";
import type { Club } from "../../schema/api/club.ts";
import { loadWebhooks } from "../account/access.ts";
import { listed } from "../account/listed.ts";
import { type WebhookOwner, Webhooks } from "../account/Webhooks.tsx";
import { request } from "../network/api.ts";
import { Form } from "../ui/parts.tsx";
import { ClubFields, readClubFields } from "./ClubFields.tsx";
import type { ClubProps } from "./live-club.ts";

const TOPICS: WebhookOwner["topics"] = [
  ["day.started day.ended season.over", "Draws, standings and winners"],
  ["day.ended season.over", "Standings and winners"],
  ["season.over", "Winners only"],
];

function ClubWebhooks(props: { clubPath: string }): JSX.Element {
  const path = `${untrack(() => props.clubPath)}/webhooks`;
  const hooks = listed(() => loadWebhooks(path));
  return (
    <Webhooks owner={{ path, topics: TOPICS }} hooks={hooks}>
      <p class="quiet">
        Tell the club's chat of each race day. It is sent members' names, even by a private club.
      </p>
    </Webhooks>
  );
}

/** It is folded away, and asks the server for nothing until it is opened. */
export function ClubSettings(props: ClubProps): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  const [news, setNews] = createSignal("");
  // Other news of the club must not put back what she is editing.
  const name = createMemo(() => props.club.name);
  const visibility = createMemo(() => props.club.visibility);
  const save = async (form: FormData): Promise<void> => {
    setNews("");
    props.live.show(await request<Club>("PATCH", props.live.path, readClubFields(form)));
    setNews("Saved.");
  };
  return (
    <details class="panel club-settings" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Name, privacy and webhooks</summary>
      <Form onSubmit={save}>
        <ClubFields name={name()} visibility={visibility()} />
        <button type="submit">Save the club</button>
        <p role="status">{news()}</p>
      </Form>
      <Show when={isOpen()}>
        <ClubWebhooks clubPath={props.live.path} />
      </Show>
    </details>
  );
}
