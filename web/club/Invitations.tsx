import type { JSX } from "@solidjs/web";
import { createSignal, onSettled, Show, untrack } from "solid-js";
import { ApiError, send } from "../../client/transport.ts";
import type { Invitation } from "../../schema/api/game.ts";
import { AskFirst } from "../account/AskFirst.tsx";
import { post } from "../network/api.ts";
import { recallInvitation, rememberInvitation } from "../storage/invitations.ts";
import { Copyable, Form } from "../ui/parts.tsx";
import type { ClubProps } from "./live-club.ts";
import { addressesIn } from "./pasted-addresses.ts";

const TIMEOUT_MS = 20_000;

/** Asks as a stranger, since a member is let in whatever her link. */
const isRenewed = (clubPath: string, invite: string): Promise<boolean> =>
  send(
    { origin: "", timeoutMs: TIMEOUT_MS },
    { method: "POST", path: `${clubPath}/join/preview`, body: { invite } },
  ).then(
    () => false,
    (error) => error instanceof ApiError && /\/(not-found|invitation-needed)$/.test(error.problem.type),
  );

export function Invitations(props: ClubProps): JSX.Element {
  const { id } = untrack(() => props.club);
  const remembered = recallInvitation(id);
  const [link, setLink] = createSignal(remembered);
  const [news, setNews] = createSignal("");
  let addresses: HTMLTextAreaElement | undefined;
  const keep = (url: string | null): void => {
    rememberInvitation(id, url);
    setLink(url);
  };
  // Another organiser may have renewed the link that this browser has.
  onSettled(() => {
    if (!remembered) return;
    void isRenewed(props.live.path, remembered).then((renewed) => {
      if (!renewed || link() !== remembered) return;
      keep(null);
      setNews("The link that you had has been renewed, and no longer works.");
    });
  });
  const invite = async (request: { renew?: boolean; emails?: string[] }): Promise<string> => {
    setNews("");
    return (await post<Invitation>(`${props.live.path}/invitations`, request)).inviteUrl;
  };
  const renew = async (): Promise<void> => {
    keep(await invite({ renew: true }));
    setNews("This is the new link. Earlier ones no longer work.");
    // The log has a new entry.
    props.live.show({ ...props.club });
  };
  const mail = async (form: FormData): Promise<void> => {
    const emails = addressesIn(String(form.get("emails")));
    if (emails.length === 0) throw new Error("There is no email address in that.");
    await invite({ emails });
    addresses?.form?.reset();
    setNews(`Sent to ${emails.join(", ")}.`);
  };
  return (
    <section class="panel" aria-label="Invite people">
      <h2>Invite people</h2>
      <Show when={link()}>{(text) => <Copyable label="Anyone with this link can join" text={text()} />}</Show>
      <div class="row">
        <Form onSubmit={async () => keep(await invite({}))}>
          <button type="submit" class="small">
            {link() ? "Make another link" : "Make an invitation link"}
          </button>
        </Form>
        <AskFirst class="small" label="Renew the link" question="Renew the link?" yes="Renew it" act={renew}>
          <p>Every earlier link stops working, the mailed ones too. Those who have joined stay.</p>
        </AskFirst>
      </div>
      <Form onSubmit={mail}>
        <label class="wide">
          Or paste their addresses, to have it mailed
          <textarea ref={addresses} name="emails" rows="2" autocapitalize="off" spellcheck="false" required />
        </label>
        <button type="submit">Mail the invitation</button>
      </Form>
      <p role="status">{news()}</p>
    </section>
  );
}
