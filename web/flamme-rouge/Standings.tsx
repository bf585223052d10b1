import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { statusOf } from "../../board/flamme-rouge/conditions.ts";
import { figures } from "../../board/flamme-rouge/drawing.ts";
import type { View } from "../../schema/flamme-rouge/contract.ts";
import { TRAITS } from "../../schema/flamme-rouge/traits.ts";
import { ProfileLink } from "../profile/ProfileLink.tsx";
import { TeamPoints } from "../race/StageRace.tsx";
import { Bib, PlayerName } from "../ui/parts.tsx";
import { Cards, riderIn } from "./Cards.tsx";
import { CutOff } from "./CutOff.tsx";

/** Anyone can work out the cards that a rider has left from those that he has played. */
export function Standings(props: { view: View }): JSX.Element {
  return (
    <>
      <section class="panel" aria-label="Road order">
        <h2>{props.view.result ? "At the finish" : "Road order, and cards left"}</h2>
        <ol class="ranking">
          <For each={figures(props.view)} keyed={(figure) => figure.id}>
            {(figure) => (
              <Show when={riderIn(props.view, figure().id)}>
                {(rider) => (
                  <li>
                    <div>
                      <Bib label={figure().label} colour={figure().colour} />
                      {rider().name}{" "}
                      <span class="quiet">
                        <ProfileLink id={props.view.seats[rider().seat]?.player}>
                          <PlayerName seat={props.view.seats[rider().seat]} />
                        </ProfileLink>
                      </span>
                      <Show when={!props.view.result && statusOf(rider())}>
                        {(status) => <small class="status">{status()}</small>}
                      </Show>
                      <Show when={rider().trait}>
                        {(trait) => (
                          <small class="trait">{`${TRAITS[trait()].name}${rider().traitSpent ? " (spent)" : ""}. ${TRAITS[trait()].effect}`}</small>
                        )}
                      </Show>
                      <div class="minor" hidden={props.view.result !== null}>
                        <Cards cards={rider().cardsLeft} />
                      </div>
                    </div>
                    <b>{figure().note.replace("square ", "")}</b>
                  </li>
                )}
              </Show>
            )}
          </For>
        </ol>
      </section>
      <Show when={props.view.state.stages.length > 1}>
        <section class="panel" aria-label="Tour Points">
          <h2>Tour Points</h2>
          <TeamPoints view={props.view} />
        </section>
      </Show>
      <CutOff view={props.view} />
    </>
  );
}
