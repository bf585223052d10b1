import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createEffect, createSignal, For, Match, Show, Switch, untrack } from "solid-js";
import type { Invitation } from "../../schema/api/game.ts";
import type { GameSetup } from "../../schema/api/setup.ts";
import type { View } from "../../schema/rulesets.ts";
import { post, watch } from "../network/api.ts";
import { poll } from "../network/poll.ts";
import { hasProgram, ONLY_PROGRAMS_RATED } from "../ratings/against-programs.ts";
import { PAGES } from "../rulesets.ts";
import { recallInvitation, rememberInvitation } from "../storage/invitations.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert, Copyable, Form, SeatName } from "../ui/parts.tsx";
import { BotOffers } from "./BotOffers.tsx";
import { Join } from "./Join.tsx";
import { OfferedSeat } from "./KeptSeat.tsx";
import type { LiveGame } from "./live.ts";
import { RaceSetup } from "./RaceSetup.tsx";
import { createWaiting, OfferOfBots, WaitingNotes } from "./Waiting.tsx";

/** The view lacks the later courses and some options, so they are fetched, and again whenever the lobby changes. */
function LobbySetup(props: { view: View }): JSX.Element {
  const [setup, setSetup] = createSignal<GameSetup>();
  const check = watch<GameSetup>(`/games/${untrack(() => props.view.id)}/setup`, setSetup);
  // The race's own polling says so if the server cannot be reached.
  const hurry = poll(() =>
    check().then(
      () => "done",
      () => "same",
    ),
  );
  createEffect(
    () => props.view,
    () => hurry(),
    { defer: true },
  );
  return (
    <Show when={setup()}>
      {(known) => <RaceSetup setup={known()} terms={PAGES[props.view.ruleset].terms?.(props.view)} />}
    </Show>
  );
}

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
  const waiting = createWaiting(() => props.view);
  const mayJoin = (): boolean =>
    props.invite !== null || props.view.hosting || props.view.seats.some((seat) => seat.kind === "open");
  const hasUnkeptSeat = (): boolean =>
    props.view.seats.some(({ name, keptFor }) => name === null && !keptFor);
  const start = (): Promise<void> => props.game.send("start");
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
      <OfferOfBots waiting={waiting} start={start} />
      <Show when={props.view.hosting}>
        <BotOffers game={props.game} view={props.view} />
      </Show>
      <Show when={props.view.seats[props.view.offer?.seat ?? -1]}>
        {(seat) => <OfferedSeat game={props.game} view={props.view} seat={seat()} />}
      </Show>
      <LobbySetup view={props.view} />
      <Show when={props.view.rated && hasProgram(props.view)}>
        <p>{ONLY_PROGRAMS_RATED}</p>
      </Show>
      <Show when={props.view.changeable}>
        <p>
          <a href={`/new/${props.view.ruleset}?change=${props.view.id}`}>Change the race</a>{" "}
          <span class="quiet">until someone joins</span>
        </p>
      </Show>
      <ul class="seats">
        <For each={props.view.seats}>
          {(seat) => (
            <li>
              <SeatName seat={seat} />
            </li>
          )}
        </For>
      </ul>
      <WaitingNotes waiting={waiting} hosting={props.view.hosting} />
      <Show when={props.view.hosting && hasUnkeptSeat()}>
        <InvitationLink gameId={props.view.id} />
        <InviteByMail gameId={props.view.id} />
      </Show>
      <Show when={!props.view.you && !props.view.offer}>
        <Switch fallback={<p>The free seats are for invited friends. Ask the host for the link.</p>}>
          <Match when={!hasUnkeptSeat()}>
            <p>Every free seat is kept for someone.</p>
          </Match>
          <Match when={mayJoin()}>
            <Join game={props.game} invite={props.invite} />
          </Match>
        </Switch>
      </Show>
      <div class="row">
        <Show when={props.view.you}>
          <button type="button" onClick={() => attempt.run(leave)}>
            Give up my seat
          </button>
        </Show>
        <Show when={props.view.hosting && !waiting.isOverdue()}>
          <button type="button" onClick={() => attempt.run(start)}>
            Start now, with bots in the free seats
          </button>
        </Show>
        <Show when={props.view.hosting}>
          <button type="button" onClick={() => attempt.run(cancel)}>
            Cancel the race
          </button>
        </Show>
      </div>
      <Alert message={attempt.error()} />
    </section>
  );
}
