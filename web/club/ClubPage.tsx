import { useLocation, useNavigate, useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { Match, Show, Switch, untrack } from "solid-js";
import { counted } from "../../schema/words.ts";
import { AskFirst } from "../account/AskFirst.tsx";
import { post } from "../network/api.ts";
import { lazyPart } from "../ui/lazy-page.tsx";
import { Alert } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { AddressPrompt } from "./AddressPrompt.tsx";
import { ClubLog } from "./ClubLog.tsx";
import { JoinClub } from "./JoinClub.tsx";
import { type ClubProps, watchClub } from "./live-club.ts";
import { Members } from "./Members.tsx";
import { RunningRaces, Seasons, Winners } from "./Seasons.tsx";
import { Shelf } from "./Shelf.tsx";
import "./club.css";

const Invitations = lazyPart(async () => (await import("./Invitations.tsx")).Invitations);
const ClubSettings = lazyPart(async () => (await import("./ClubSettings.tsx")).ClubSettings);

const ROLES = { organiser: "You are an organiser.", member: "You are a member." };

function Leave(props: ClubProps): JSX.Element {
  const navigate = useNavigate();
  const leave = async (): Promise<void> => {
    await post(`${props.live.path}/leave`);
    navigate("/clubs");
  };
  return (
    <AskFirst label="Leave the club" question="Leave this club?" yes="Leave it" act={leave}>
      <Show
        when={props.club.members.length > 1}
        fallback={
          <p class="alert">You are its last member, so the club closes for good, with its seasons.</p>
        }
      >
        <p>
          You are drawn for no more race days. You keep your points, and finish the races that you are in. To
          come back, you need an invitation.
        </p>
      </Show>
    </AskFirst>
  );
}

function Overview(props: ClubProps): JSX.Element {
  const organises = (): boolean => props.club.role === "organiser";
  return (
    <>
      <h1 dir="auto">{props.club.name}</h1>
      <p class="quiet">
        A {props.club.visibility} club of {counted(props.club.members.length, "member")}.{" "}
        {props.club.role ? ROLES[props.club.role] : "Joining needs an organiser's invitation link."}
      </p>
      <Show when={props.club.role}>
        <AddressPrompt returnTo={props.live.path} />
      </Show>
      <div class="club">
        <div>
          <Seasons club={props.club} />
          <RunningRaces club={props.club} />
          <Winners club={props.club} />
          <Shelf path={`${props.live.path}/courses`} organises={organises()} />
        </div>
        <div>
          <Show when={organises()}>
            <Invitations club={props.club} live={props.live} />
          </Show>
          <Members club={props.club} live={props.live} />
          <Show when={props.club.role}>
            <ClubLog club={props.club.id} seasons={props.club.seasons} version={props.club} />
            <Show when={organises()}>
              <ClubSettings club={props.club} live={props.live} />
            </Show>
            <Leave club={props.club} live={props.live} />
          </Show>
        </div>
      </div>
    </>
  );
}

function OneClub(props: { id: string }): JSX.Element {
  const live = watchClub(untrack(() => props.id));
  const route = useLocation();
  const navigate = useNavigate();
  const invite = (): string | undefined => /^#invite=(\S+)/.exec(route.hash)?.[1];
  titleTab(() => live.club()?.name ?? "Club");
  return (
    <>
      <Alert message={live.trouble()} />
      <Switch>
        <Match when={live.club() !== undefined && !live.club()?.role && invite()} keyed>
          {(code) => (
            <JoinClub
              live={live}
              invite={code}
              // The address can then be shared without inviting anyone.
              onJoined={() => navigate(live.path, { replace: true })}
            />
          )}
        </Match>
        <Match when={live.club()}>{(club) => <Overview club={club()} live={live} />}</Match>
        <Match when={live.club() === null}>
          <section class="panel narrow">
            <h1>No club to see</h1>
            <p>This club is private, or there is none at this address.</p>
            <p>
              To join it, ask an organiser for its invitation link. If you are a member,{" "}
              <a href={`/sign-in?club=${props.id}`}>sign in</a>. Or go to <a href="/clubs">your clubs</a>.
            </p>
          </section>
        </Match>
      </Switch>
    </>
  );
}

export function ClubPage(): JSX.Element {
  const params = useParams();
  return (
    <Show when={params.id} keyed>
      {(id) => <OneClub id={id} />}
    </Show>
  );
}
