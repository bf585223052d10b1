import { useParams, useSearchParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createMemo, For, Show, untrack } from "solid-js";
import type { Honour, Profile, PublicRace } from "../../schema/api/profile.ts";
import { counted, listOf } from "../../schema/words.ts";
import { get, getAsStranger } from "../network/api.ts";
import { loadRulesets, nameOfRuleset, rulesets } from "../network/catalogue.ts";
import { session } from "../storage/session.ts";
import { Name } from "../ui/Name.tsx";
import { Form } from "../ui/parts.tsx";
import { titleTab } from "../ui/title.ts";
import { Invite } from "./Invite.tsx";
import { createPages, type Pages } from "./pages.ts";
import { RulesetResults } from "./RulesetResults.tsx";
import { dayInWords, resultInWords, shareInTime } from "./words.ts";
import "./profile.css";

const RACES_AT_ONCE = 10;

const isOwn = ({ player }: Profile): boolean => player.id === session()?.player.id;

function WhatOthersSee(props: { profile: Profile; asStranger: boolean }): JSX.Element {
  const path = (): string => `/players/${props.profile.player.id}`;
  return (
    <Show
      when={!props.asStranger}
      fallback={
        <p>
          This is what a stranger sees. <a href={path()}>See all of it</a>
        </p>
      }
    >
      <p>
        {props.profile.open
          ? "Anyone can see this page."
          : "Strangers cannot see this page. Your past rivals and clubmates can."}{" "}
        Here your figures cover all your races. For others they cover only public ones, and those that you
        rode together.
      </p>
      <p class="row">
        <Show when={props.profile.open}>
          <a class="button" href={`${path()}?as=stranger`}>
            See it as a stranger
          </a>
        </Show>
        <a class="button" href="/settings">
          Change your settings
        </a>
      </p>
    </Show>
  );
}

function Figures(props: { profile: Profile }): JSX.Element {
  return (
    <>
      <Show when={props.profile.turns.total > 0}>
        <p>
          <b class="figure">{shareInTime(props.profile.turns)}</b> of{" "}
          {counted(props.profile.turns.total, "turn")} played in time
        </p>
      </Show>
      <Show when={props.profile.against?.races ? props.profile.against : null}>
        {(against) => (
          <p>
            <b class="figure">
              {against().ahead}–{against().behind}
            </b>{" "}
            against you: ahead in {against().ahead} of {counted(against().races, "race")}, and behind in{" "}
            {against().behind}
          </p>
        )}
      </Show>
    </>
  );
}

function Honours(props: { honours: Honour[] }): JSX.Element {
  return (
    <Show when={props.honours.length > 0}>
      <section class="panel" aria-label="Honours">
        <h2>Honours</h2>
        <ul class="ranking">
          <For each={props.honours}>
            {({ season, club, ruleset, wonAt }) => (
              <li>
                <div>
                  Won{" "}
                  <a href={`/seasons/${season.id}`}>
                    <bdi>{season.name}</bdi>
                  </a>{" "}
                  at{" "}
                  <a href={`/clubs/${club.id}`}>
                    <bdi>{club.name}</bdi>
                  </a>
                  <small class="quiet">
                    {nameOfRuleset(ruleset)} · {dayInWords(wonAt)}
                  </small>
                </div>
              </li>
            )}
          </For>
        </ul>
      </section>
    </Show>
  );
}

function PublicRaces(props: { pages: Pages<Profile> }): JSX.Element {
  const races = (): PublicRace[] => props.pages.all().flatMap((page) => page.races);
  return (
    <section class="panel public-races" aria-label="Public races">
      <h2>Public races</h2>
      <Show when={races().length > 0} fallback={<p class="quiet">None yet.</p>}>
        <ul class="ranking">
          <For each={races()}>
            {(race) => (
              <li>
                <a href={`/games/${race.id}`}>
                  <bdi>{race.title}</bdi>
                </a>
                <b>{resultInWords(race)}</b>
                <small class="quiet">
                  {nameOfRuleset(race.ruleset)} · {dayInWords(race.at)}
                  {race.rated ? " · rated" : ""}
                </small>
              </li>
            )}
          </For>
        </ul>
      </Show>
      <Show when={props.pages.hasMore()}>
        <Form onSubmit={() => props.pages.showMore(".public-races li a")}>
          <button type="submit">Show more races</button>
        </Form>
      </Show>
    </section>
  );
}

function ProfileOf(props: { id: string; asStranger: boolean }): JSX.Element {
  const { id, asStranger } = untrack(() => ({ ...props }));
  const pages = createPages(async (after) => {
    const path = `/players/${encodeURIComponent(id)}?${new URLSearchParams({ limit: `${RACES_AT_ONCE}`, after })}`;
    const [profile] = await Promise.all([(asStranger ? getAsStranger : get)<Profile>(path), loadRulesets()]);
    return profile;
  });
  titleTab(() => pages.all()[0]?.player.name ?? "Profile");
  const unavailable = (
    <Show when={pages.trouble()}>
      <section class="panel">
        <h1>No profile to show</h1>
        <p role="alert">{pages.trouble()}</p>
        <p class="quiet">
          Until a player rides a rated race or opens her profile, only her past rivals and clubmates can see
          it.
        </p>
      </section>
    </Show>
  );
  return (
    <Show when={pages.all()[0]} fallback={unavailable}>
      {(profile) => (
        <>
          <section class="panel">
            <h1>
              <Name of={profile().player} />
            </h1>
            <Show when={profile().listing}>
              {(listing) => (
                <>
                  <p dir="auto">{listing().description}</p>
                  <p class="quiet">A program that plays {listOf(listing().rulesets.map(nameOfRuleset))}</p>
                </>
              )}
            </Show>
            <Figures profile={profile()} />
            <Show when={isOwn(profile())} fallback={<Invite profile={profile()} />}>
              <WhatOthersSee profile={profile()} asStranger={asStranger} />
            </Show>
          </section>
          <For each={rulesets()}>{(info) => <RulesetResults profile={profile()} info={info} />}</For>
          <Honours honours={profile().honours} />
          <PublicRaces pages={pages} />
          <p class="quiet">
            {isOwn(profile())
              ? ""
              : "Records and turns cover public races, and those that you rode together. "}
            <a href="/manual/profiles">What a profile shows</a>
          </p>
        </>
      )}
    </Show>
  );
}

export function ProfilePage(): JSX.Element {
  const [params, [search]] = [useParams(), useSearchParams()];
  const shown = createMemo(() => ({ id: params.id ?? "", asStranger: search.as === "stranger" }));
  return (
    <div class="narrow player-page">
      <Show when={shown()} keyed>
        {({ id, asStranger }) => <ProfileOf id={id} asStranger={asStranger} />}
      </Show>
    </div>
  );
}
