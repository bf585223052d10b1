import { useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createSignal, For, Show } from "solid-js";
import { ratingWarning } from "../../board/rating-words.ts";
import type { Invitation } from "../../schema/api/game.ts";
import type { Motion, Seat } from "../../schema/api/seat.ts";
import { LIMITS } from "../../schema/limits.ts";
import type { View } from "../../schema/rulesets.ts";
import { post } from "../network/api.ts";
import { createAttempt } from "../ui/attempt.ts";
import { Name } from "../ui/Name.tsx";
import { createNow } from "../ui/now.ts";
import { Alert, Copyable, When } from "../ui/parts.tsx";
import type { LiveGame } from "./live.ts";

const openMotions = ({ paused }: View): Motion[] => (paused ? ["abandon"] : ["pause", "abandon"]);

const onHoliday = ({ holidayUntil }: Seat): boolean =>
  holidayUntil !== null && Date.parse(holidayUntil) > Date.now();
const isKept = ({ kind, missed }: Seat): boolean => kind === "player" && missed >= LIMITS.missedTurns;

/** Who is away, and what the table is being asked to agree to. */
export function Absences(props: { game: LiveGame; view: View }): JSX.Element {
  const attempt = createAttempt();
  const send = (route: string, body?: object): Promise<void> =>
    attempt.run(() => props.game.send(route, body));
  const now = createNow();
  const isOwn = ({ seat }: Seat): boolean => seat === props.view.you?.seat;
  const isOfferedToAnother = ({ seat, keptFor }: Seat): boolean =>
    Boolean(keptFor) && seat !== props.view.offer?.seat;
  const wanting = (motion: Motion): string =>
    props.view.seats.flatMap(({ team, votes }) => (votes.includes(motion) ? team : [])).join(", ");
  return (
    <div class="absences">
      <Show when={props.view.season?.paused}>
        <p>
          An organiser has paused the race, so no clock is running until she resumes it. You can still move.
        </p>
      </Show>
      <Show when={props.view.paused && !props.view.season?.paused}>
        <p>
          The table has paused the race, so no clock is running.{" "}
          <button
            type="button"
            hidden={!props.view.you}
            onClick={() => send("votes", { motion: "pause", agree: false })}
          >
            End the pause
          </button>
        </p>
      </Show>
      <Show when={props.view.season?.void}>
        <p>
          An organiser has voided this race, so it gives no points in the season. It is still rated, so ride
          on.
        </p>
      </Show>
      <Show when={props.view.you?.rated && props.view.seats[props.view.you.seat]?.missed}>
        <p>You have missed your latest turn. {ratingWarning(props.view.you, "miss")}</p>
      </Show>
      <Show when={props.view.seats[props.view.you?.seat ?? -1]?.extended}>
        <p>The server was away, so you have more time for this turn.</p>
      </Show>
      <For each={openMotions(props.view).filter(wanting)}>
        {(motion) => (
          <p>
            {wanting(motion)} would like to {motion} the race.
          </p>
        )}
      </For>
      <For each={props.view.seats.filter((seat) => isKept(seat) || onHoliday(seat))} keyed={false}>
        {(seat) => (
          <p>
            <Show
              when={!isKept(seat()) && seat().holidayUntil}
              fallback={`A bot is keeping ${seat().team}'s seat.`}
            >
              {(until) => (
                <>
                  {seat().team} is on holiday until <When time={until()} />.
                </>
              )}
            </Show>{" "}
            <button type="button" hidden={!isOwn(seat())} onClick={() => send("return")}>
              I am back
            </button>
          </p>
        )}
      </For>
      <For each={props.view.seats.filter(isOfferedToAnother)} keyed={false}>
        {(seat) => (
          <p>
            {isOwn(seat()) ? "Your" : `${seat().team}'s`} seat has been offered to a substitute,{" "}
            <Name of={seat().keptFor ?? { name: "" }} />.{" "}
            <button type="button" hidden={!isOwn(seat())} onClick={() => send("return")}>
              Keep my seat
            </button>
          </p>
        )}
      </For>
      <For each={props.view.seats.filter((seat) => seat.replaceableAt)} keyed={false}>
        {(seat) => (
          <p>
            The race is still waiting for {isOwn(seat()) ? "you" : seat().team}. From{" "}
            <When time={seat().replaceableAt ?? ""} />, another player can have a bot keep the seat until its
            player is back.{" "}
            <button
              type="button"
              hidden={!props.view.you || isOwn(seat())}
              disabled={Date.parse(seat().replaceableAt ?? "") > now()}
              onClick={() => send("replace", { seat: seat().seat })}
            >
              Let a bot keep {seat().team}'s seat
            </button>
          </p>
        )}
      </For>
      <Alert message={attempt.error()} />
    </div>
  );
}

const noOtherTry = ({ daily }: View): string => (daily ? " You get no other try at this stage." : "");

/** A player's ways to take a break, or to leave, in a running race. */
export function Away(props: { game: LiveGame; view: View; seat: Seat }): JSX.Element {
  const navigate = useNavigate();
  const attempt = createAttempt();
  const [link, setLink] = createSignal<string>();

  const takeHoliday: JSX.EventHandler<HTMLFormElement, SubmitEvent> = (event) => {
    event.preventDefault();
    const days = Number(new FormData(event.currentTarget).get("days"));
    void attempt.run(() => props.game.send("holiday", { days }));
  };
  const toggle = async (motion: Motion): Promise<void> => {
    const agree = !props.seat.votes.includes(motion);
    const question = `Abandon the race, once every player agrees?${noOtherTry(props.view)} ${ratingWarning(props.view.you, "abandon")}`;
    if (motion === "abandon" && agree && !confirm(question.trim())) return;
    await props.game.send("votes", { motion, agree });
  };
  const makeLink = async (): Promise<void> => {
    setLink((await post<Invitation>(`/games/${props.view.id}/substitute`)).inviteUrl);
  };
  const resign = async (): Promise<void> => {
    const cost = props.view.season ? " A member who resigns is placed last at her table." : "";
    const question = `Give your seat to a bot? You cannot take it back.${cost}${noOtherTry(props.view)} ${ratingWarning(props.view.you, "resign")}`;
    if (!confirm(question.trim())) return;
    await props.game.send("resign");
    navigate("/");
  };

  return (
    <details class="panel">
      <summary>Take a break, or leave</summary>
      <Show when={props.view.clock}>
        <form class="row" onSubmit={takeHoliday}>
          <label>
            Days of holiday ({props.seat.holidayDays} left)
            <input name="days" type="number" min="1" max={LIMITS.holidayDays} required />
          </label>
          <button type="submit">Stop my clock</button>
        </form>
      </Show>
      <div class="row">
        <For each={openMotions(props.view)}>
          {(motion) => (
            <button type="button" onClick={() => attempt.run(() => toggle(motion))}>
              {props.seat.votes.includes(motion) ? `Withdraw my vote to ${motion}` : `Vote to ${motion}`}
            </button>
          )}
        </For>
        <Show when={!props.view.season && !props.view.daily}>
          <button type="button" onClick={() => attempt.run(makeLink)}>
            Hand my seat over
          </button>
        </Show>
        <button type="button" onClick={() => attempt.run(resign)}>
          Resign
        </button>
      </div>
      <Show when={link()}>
        {(text) => (
          <>
            <p role="note">
              Whoever joins with this link gets your seat for good, with its secrets and{" "}
              <b>every private message</b> that it has sent or received.
              {props.view.visibility === "private" && !props.view.hosting
                ? " The race is private, so you will no longer see it."
                : ""}{" "}
              Nothing changes until someone joins. <b>{ratingWarning(props.view.you, "handOver")}</b>
            </p>
            <Copyable label="Send this link to your substitute" text={text()} />
          </>
        )}
      </Show>
      <Alert message={attempt.error()} />
    </details>
  );
}

/** For a host whose race has begun with no other player in it. */
export function CallOff(props: { game: LiveGame; view: View }): JSX.Element {
  const attempt = createAttempt();
  const callOff = async (): Promise<void> => {
    if (confirm(`Call off this race? It will have no result.${noOtherTry(props.view)}`))
      await props.game.send("cancel");
  };
  return (
    <div>
      <button type="button" onClick={() => attempt.run(callOff)}>
        Call off this race
      </button>
      <Alert message={attempt.error()} />
    </div>
  );
}
