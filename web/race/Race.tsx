import { Dynamic, type JSX } from "@solidjs/web";
import { createMemo, createSignal, Show } from "solid-js";
import { headingOf } from "../../board/words.ts";
import type { Seat } from "../../schema/api/seat.ts";
import type { View, You } from "../../schema/rulesets.ts";
import { unconfirmedAddress } from "../account/awaited-link.ts";
import { FirstRace } from "../learn/FirstRace.tsx";
import type { Tip } from "../learn/lesson.ts";
import { PAGES } from "../rulesets.ts";
import { session } from "../storage/session.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Alert } from "../ui/parts.tsx";
import { WaitingFor } from "../ui/WaitingFor.tsx";
import { Absences, Away, CallOff } from "./Away.tsx";
import { Board } from "./Board.tsx";
import { createChoosing } from "./choosing.ts";
import { Finish } from "./Finish.tsx";
import { GapChart, Join, LentSeat, Lobby, OfferedSeat, SignInByKey } from "./lazy-parts.ts";
import type { LiveGame } from "./live.ts";
import { NextGame } from "./NextGame.tsx";
import { createReplay } from "./replay.ts";
import { Share } from "./Share.tsx";
import { StageRace } from "./StageRace.tsx";
import { Story } from "./Story.tsx";
import { hasTalk, Talk, TalkLink } from "./Talk.tsx";
import { Turn } from "./Turn.tsx";

/** A longer name is set smaller, so that a phone still has room for the board and the turn. */
const LONG_NAME = 24;

function Heading(props: {
  view: View;
  /** The stage that the board shows. */
  stage: number | undefined;
  isFromMail: boolean;
  isOnlooker: boolean;
  children: JSX.Element;
}): JSX.Element {
  const own = (): Seat | undefined => props.view.seats[props.view.you?.seat ?? -1];
  const course = (): string => headingOf(props.view, props.stage).name;
  const title = (): string => props.view.name ?? course();
  return (
    <div class="heading">
      <h1 class={{ long: title().length > LONG_NAME }} dir="auto">
        {title()}
      </h1>
      <p>
        <span class="milestone">{headingOf(props.view, props.stage).progress}</span>{" "}
        <Show when={props.view.name}>
          <b>
            <bdi>{course()}</bdi>
          </b>{" "}
          ·{" "}
        </Show>
        {own() ? `You are ${own()?.team}.` : props.isOnlooker ? "You are watching." : ""}{" "}
        <Show when={!session() && !props.isFromMail}>
          <a href={`/sign-in?race=${props.view.id}`}>Racing here? Sign in</a> ·{" "}
        </Show>
        <Show when={props.view.season}>
          {(season) => (
            <>
              <a href={`/seasons/${season().id}`}>Season</a> ·{" "}
            </>
          )}
        </Show>
        <Show when={props.view.rated}>
          <a href="/manual/ratings">Rated</a> ·{" "}
        </Show>
        <Show when={props.view.daily}>
          <a href={`/daily/${props.view.ruleset}?date=${props.view.daily?.date}`}>Daily stage</a> ·{" "}
        </Show>
        <a href={`/manual/${props.view.ruleset}`}>Rules</a> {props.children}
      </p>
    </div>
  );
}

function Waiting(props: { view: View }): JSX.Element {
  const others = (): Seat[] =>
    props.view.seats.filter(({ seat, waiting }) => waiting && seat !== props.view.you?.seat);
  return (
    <p role="status" aria-label="Waiting for" hidden={others().length === 0}>
      <WaitingFor game={props.view} awaited={others()} />
    </p>
  );
}

export function Race(props: {
  game: LiveGame;
  view: View;
  invite: string | null;
  offered: boolean;
  /** The turn key of the mail that led here. */
  mailKey: string | null;
}): JSX.Element {
  const acting = createAttempt();
  const replay = createReplay(props);
  const choosing = createChoosing(props, replay);
  const [read, setRead] = createSignal(0);
  const [tip, setTip] = createSignal<Tip>();
  const status = createMemo(() => props.view.status);
  /** Once bots are finishing a season's race, nobody can move in it, come back to it or take a seat. */
  const isPlayable = (): boolean => status() === "racing" && !props.view.season?.byBots;
  const playing = (): You | null => (isPlayable() ? props.view.you : null);
  const offeredSeat = (): Seat | undefined => props.view.seats[props.view.offer?.seat ?? -1];
  const lentSeat = (): Seat | undefined => props.view.seats[props.view.lentSeat ?? -1];
  const keyToSignIn = (): string | null =>
    props.view.you || offeredSeat() || lentSeat() ? null : props.mailKey;
  const act = (action: string): Promise<void> => acting.run(() => props.game.send("actions", { action }));

  return (
    <div class="race">
      <Heading
        view={props.view}
        stage={replay.moment()?.stage}
        isFromMail={keyToSignIn() !== null}
        isOnlooker={!keyToSignIn() && !props.offered && !offeredSeat() && !lentSeat()}
      >
        <TalkLink view={props.view} read={read()} />
      </Heading>
      <Board view={props.view} replay={replay} choosing={choosing} pointer={tip()} />
      <div class="side">
        <FirstRace view={props.view} replay={replay} onTip={setTip} />
        <Show when={keyToSignIn()}>
          {(key) => (
            <section class="panel due" aria-label="Sign in">
              <h2>Sign in to your race</h2>
              <SignInByKey gameId={props.view.id} turnKey={key()} />
            </section>
          )}
        </Show>
        <Show when={props.view.you && unconfirmedAddress()}>
          <p class="panel" role="status">
            To get your turns by mail, open the link that was sent to <b>{unconfirmedAddress()}</b>.
          </p>
        </Show>
        <Show when={status() === "lobby"}>
          <Lobby game={props.game} view={props.view} invite={props.invite} />
        </Show>
        <Show when={status() === "racing" && !isPlayable()}>
          <p class="panel" role="status">
            This race was overdue, so bots are finishing it. Each member gets the place that her seat reaches.
          </p>
        </Show>
        <Show when={isPlayable()}>
          <Show when={offeredSeat()}>
            {(seat) => (
              <section class="panel due" aria-label="Offered seat">
                <h2>A seat is offered to you</h2>
                <OfferedSeat game={props.game} view={props.view} seat={seat()} />
              </section>
            )}
          </Show>
          <Show when={lentSeat()}>
            {(seat) => (
              <section class="panel due" aria-label="Your seat">
                <h2>A substitute has your seat</h2>
                <LentSeat game={props.game} seat={seat()} />
              </section>
            )}
          </Show>
          <Show when={props.offered && !props.view.you && !offeredSeat() && !lentSeat()}>
            <section class="panel" aria-label="Invitation">
              <h2>Your invitation</h2>
              <Join game={props.game} invite={props.invite} />
            </section>
          </Show>
          <Absences game={props.game} view={props.view} />
          <Show when={playing()} fallback={<Waiting view={props.view} />}>
            <Turn view={props.view} choosing={choosing} act={act}>
              <Alert message={acting.error()} />
              <Waiting view={props.view} />
            </Turn>
          </Show>
        </Show>
        <Show when={status() === "finished" || status() === "cancelled"}>
          <Finish view={props.view} />
        </Show>
        <Show when={props.view.you && !props.view.you.decision}>
          <NextGame after={props.view.id} />
        </Show>
        <Show when={status() === "racing" && PAGES[props.view.ruleset].Conditions}>
          {(conditions) => <Dynamic component={conditions()} view={props.view} />}
        </Show>
        <Story view={props.view} replay={replay} />
        <Show when={playing()}>
          <Dynamic component={PAGES[props.view.ruleset].Holdings} view={props.view} act={act} />
        </Show>
      </div>
      <div class="rest">
        <Show when={status() === "finished" && replay.moment()}>
          {(moment) => <GapChart view={props.view} beats={moment().beats} stage={moment().stage} />}
        </Show>
        <Show when={status() !== "lobby"}>
          <Dynamic component={PAGES[props.view.ruleset].Standings} view={props.view} />
        </Show>
        <StageRace view={props.view} />
        <Show when={hasTalk(props.view) && props.view.you}>
          {(you) => <Talk view={props.view} you={you()} onRead={setRead} />}
        </Show>
        <Show when={props.view.visibility !== "private"}>
          <Share view={props.view} />
        </Show>
        <Show when={props.view.seats[playing()?.seat ?? -1]}>
          {(seat) => <Away game={props.game} view={props.view} seat={seat()} />}
        </Show>
        <Show when={status() === "racing" && props.view.cancellable}>
          <CallOff game={props.game} view={props.view} />
        </Show>
      </div>
    </div>
  );
}
