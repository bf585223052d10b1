import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createSignal, For, Show } from "solid-js";
import type { Invitation, Visibility } from "../../schema/api/game.ts";
import type { View } from "../../schema/rulesets.ts";
import { post } from "../network/api.ts";
import { PAGES } from "../rulesets.ts";
import { recallInvitation, rememberInvitation } from "../storage/invitations.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert, Copyable, Form, SeatName } from "../ui/parts.tsx";
import { Join } from "./Join.tsx";
import type { LiveGame } from "./live.ts";

const AUDIENCES: Readonly<Record<Visibility, string>> = {
  public: "It is listed for everyone to see.",
  unlisted: "Anyone with its address can watch.",
  private: "Only its players can watch.",
};

function InvitationLink(props: { gameId: string }): JSX.Element {
  const [link, setLink] = createSignal(() => recallInvitation(props.gameId));
  const make = async (): Promise<void> => {
    const { inviteUrl } = await post<Invitation>(`/games/${props.gameId}/invitations`);
    rememberInvitation(props.gameId, inviteUrl);
    setLink(inviteUrl);
  };
  return (
    <Show
      when={link()}
      fallback={
        <Form onSubmit={make}>
          <button type="submit">Make an invitation link</button>
        </Form>
      }
    >
      {(text) => <Copyable label="Send this invitation link to your friends" text={text()} />}
    </Show>
  );
}

function InviteByMail(props: { gameId: string }): JSX.Element {
  const [sent, setSent] = createSignal("");
  const send = async (form: FormData): Promise<void> => {
    const typed = String(form.get("emails"));
    const emails = typed.match(/[^\s<>,;"]+@[^\s<>,;]+/g) ?? [typed];
    await post(`/games/${props.gameId}/invitations`, { emails });
    setSent(`Sent to ${emails.join(", ")}.`);
  };
  return (
    <Form onSubmit={send}>
      <div class="row">
        <label class="wide">
          Or have it mailed to their addresses
          <input name="emails" inputmode="email" autocapitalize="off" required />
        </label>
        <button type="submit">Invite</button>
      </div>
      <p role="status">{sent()}</p>
    </Form>
  );
}

export function Lobby(props: { game: LiveGame; view: View; invite: string | null }): JSX.Element {
  const navigate = useNavigate();
  const attempt = createAttempt();
  const mayJoin = (): boolean =>
    props.invite !== null || props.view.hosting || props.view.seats.some((seat) => seat.kind === "open");
  const leave = async (): Promise<void> => {
    await props.game.send("leave");
    navigate("/");
  };
  const cancel = async (): Promise<void> => {
    const hasCompany = props.view.seats.some(
      ({ seat, kind }) => kind === "player" && seat !== props.view.you?.seat,
    );
    if (!hasCompany || confirm("Cancel the race? Those who have joined will lose their seats."))
      await props.game.send("cancel");
  };

  return (
    <section class="panel due" aria-label="Lobby">
      <h2>The race starts when every seat is taken</h2>
      <p class="quiet">{AUDIENCES[props.view.visibility]}</p>
      <ul class="news" aria-label="Rules of this race">
        <For each={PAGES[props.view.ruleset].terms?.(props.view)}>{(term) => <li>{term}</li>}</For>
      </ul>
      <ul class="seats">
        <For each={props.view.seats}>
          {(seat) => (
            <li>
              <SeatName seat={seat} />
            </li>
          )}
        </For>
      </ul>
      <Show when={props.view.hosting}>
        <InvitationLink gameId={props.view.id} />
        <InviteByMail gameId={props.view.id} />
      </Show>
      <Show when={!props.view.you}>
        <Show
          when={mayJoin()}
          fallback={<p>The free seats are for invited friends. Ask the host for the link.</p>}
        >
          <Join game={props.game} invite={props.invite} />
        </Show>
      </Show>
      <div class="row">
        <Show when={props.view.you}>
          <button type="button" onClick={() => attempt.run(leave)}>
            Give up my seat
          </button>
        </Show>
        <Show when={props.view.hosting}>
          <button type="button" onClick={() => attempt.run(() => props.game.send("start"))}>
            Start now, with bots in the free seats
          </button>
          <button type="button" onClick={() => attempt.run(cancel)}>
            Cancel the race
          </button>
        </Show>
      </div>
      <Alert message={attempt.error()} />
    </section>
  );
}
