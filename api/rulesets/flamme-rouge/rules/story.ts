import type { Beat } from "../../../../schema/api/story.ts";
import { playedCard } from "../../../../schema/flamme-rouge/card-words.ts";
import type { Effect } from "../../../../schema/flamme-rouge/course.ts";
import type { Event } from "../../../../schema/flamme-rouge/events.ts";
import type { Trait } from "../../../../schema/flamme-rouge/rider.ts";
import type { StateView } from "../../../../schema/flamme-rouge/state.ts";
import { TRAITS } from "../../../../schema/flamme-rouge/traits.ts";
import { counted, listOf, ordinal } from "../../../../schema/words.ts";
import { type BeatDraft, beatOf } from "../../../engine/beats.ts";
import { riderOf } from "../../common/riders.ts";
import { ATTACK } from "./cards.ts";
import { tellBidding, tellBids, tellBreakAway } from "./story/break-away.ts";
import { type EventOf, nameOf, namesOf, spotOf } from "./story/names.ts";
import { tellWeather, tellWind } from "./story/weather.ts";
import { TEAMS } from "./teams.ts";

const EFFECT_PHRASES: Readonly<Record<Effect, (steps: number) => string>> = {
  descent: (steps) => `sped to ${steps} by the descent`,
  supply: (steps) => `sped to ${steps} by the supply zone`,
  "getting-up": (steps) => `and rides ${steps}`,
  "road-shut": (steps) => `stopped after ${steps} by fallen riders across the road`,
  ascent: (steps) => `held to ${steps} by the climb`,
  "road-end": () => "and runs out of road",
  blocked: (steps) => `blocked after ${steps} by a full square`,
};

const NO_SLIPSTREAM: Readonly<Record<EventOf<"slipstream-missed">["cause"], string>> = {
  cobbles: "With the cobbles",
  crosswind: "With the crosswind",
  "fallen-rider": "With a rider down",
};

/** What the traits do that change a hand. */
const TRAIT_DEEDS: Readonly<Partial<Record<Trait, string>>> = {
  "the-professor": "draws a new hand",
  "the-tashkent-terror": "throws out an exhaustion card to draw another",
};

function tellMove(view: StateView, event: EventOf<"rider-moved">): BeatDraft {
  const { rider, card, from, to, effects } = event;
  const { seat, trait } = riderOf(view, rider);
  const effect = effects.at(-1);
  const getsUp = effects.includes("getting-up") ? "gets up, which costs 2, " : "";
  const why = effect ? `, ${EFFECT_PHRASES[effect](to.square - from.square)}` : "";
  const climbsAsPirata = effect === "ascent" && trait === "il-pirata";
  return {
    text: `${nameOf(view, rider)} ${getsUp}plays ${playedCard(view, event)}${why}${climbsAsPirata ? `, as ${TRAITS[trait].name}` : ""}: square ${to.square}.`,
    seat,
    rule: climbsAsPirata ? trait : (effect ?? (card === ATTACK ? "attack" : null)),
    moves: [{ rider, to: spotOf(to) }],
  };
}

/** Peloton's stages are named by number, which is not their number in a tour. */
function headingOf({ stages }: StateView, stage: number): string {
  const name = stages[stage - 1]?.name ?? "";
  return stages.length > 1 ? `Stage ${stage}: ${name.replace(/^Stage (?=\d+$)/, "Peloton's stage ")}` : name;
}

function tellTraitUse({ trait, adds }: EventOf<"trait-spent">): string {
  return `uses ${TRAITS[trait].name}, and ${TRAIT_DEEDS[trait] ?? `adds ${adds} to his card`}`;
}

/** Tells a run of events of one type, which for most types is a single one. */
function tellRun(view: StateView, [event, ...rest]: [Event, ...Event[]]): BeatDraft | BeatDraft[] | null {
  const beatAbout = (rider: string, predicate: string): BeatDraft => ({
    text: `${nameOf(view, rider)} ${predicate}.`,
    seat: riderOf(view, rider).seat,
  });
  const allOf = <Type>(type: Type): EventOf<Type>[] =>
    [event, ...rest].filter((one): one is EventOf<Type> => one.type === type);
  const names = (all: { rider: string }[]): string =>
    namesOf(
      view,
      all.map(({ rider }) => rider),
    );

  switch (event.type) {
    case "traits-revealed": {
      const clauses = event.traits.map(
        ({ rider, trait }) => `${nameOf(view, rider)} is ${TRAITS[trait].name}`,
      );
      return clauses.length > 0 ? { text: `${listOf(clauses)}.`, rule: "traits" } : null;
    }
    case "stage-started":
      return { kind: "stage", text: headingOf(view, event.stage) };
    case "rider-placed":
      return {
        ...beatAbout(event.rider, `lines up on square ${event.to.square}`),
        moves: [{ rider: event.rider, to: spotOf(event.to) }],
      };
    case "weather-set":
      return tellWeather(event);
    case "wind-felt":
      return tellWind(view, event);
    case "bidding-started":
      return tellBidding(event);
    case "bids-revealed":
      return tellBids(view, event);
    case "break-away-decided":
      return tellBreakAway(view, event);
    case "rider-crashed":
      return {
        ...beatAbout(event.rider, "crashes, as he was blocked on the wet road"),
        rule: "crash",
        moves: [{ rider: event.rider, to: spotOf(event.place), down: true }],
      };
    case "rider-left-behind":
      return {
        ...beatAbout(event.rider, "finds no room where the road narrows, and stays behind"),
        rule: "narrowing",
        moves: [{ rider: event.rider, to: spotOf(event.to) }],
      };
    case "slipstream-missed":
      return {
        text: `${NO_SLIPSTREAM[event.cause]}, there is no slipstream for ${namesOf(view, event.riders)}.`,
        rule: event.cause,
      };
    case "round-started":
      return { kind: "round", text: `Round ${event.round}` };
    case "card-shown":
      return beatAbout(event.rider, `shows ${TEAMS[event.to]?.team} his card: ${event.card}`);
    case "trait-spent":
      return {
        ...beatAbout(event.rider, tellTraitUse(event)),
        rule: "traits",
      };
    case "rider-moved":
      return tellMove(view, event);
    case "rider-slipstreamed": {
      const all = allOf(event.type);
      return {
        text: `The slipstream carries ${names(all)} forward.`,
        rule: "slipstream",
        moves: all.map(({ rider, to }) => ({ rider, to: spotOf(to) })),
      };
    }
    case "exhaustion-taken": {
      // A winner's is told with the break-away.
      if (event.cause === "break-away") return null;
      const all = allOf(event.type);
      const why = event.cause === "exposed" ? "With nobody just ahead" : "Out of cards";
      return {
        text: `${why}, ${names(all)} ${all.length > 1 ? "take" : "takes"} exhaustion.`,
        rule: "exhaustion",
      };
    }
    case "rider-finished": {
      const { place, credit } = event.finish;
      return {
        ...beatAbout(event.rider, `finishes ${ordinal(place)}, and takes off ${counted(credit, "second")}`),
        rule: "times",
        moves: [{ rider: event.rider, to: null, finished: true }],
      };
    }
    case "stage-finished":
      return event.ranking[0]
        ? { ...beatAbout(event.ranking[0].rider, "wins the stage"), rule: "finish" }
        : null;
    default:
      return null;
  }
}

const TOLD_TOGETHER: readonly Event["type"][] = ["rider-slipstreamed", "exhaustion-taken"];

export function tell(events: readonly (Event & { seq: number })[], view: StateView): Beat[] {
  const beats: Beat[] = [];
  let runSoFar: Event[] = [];
  for (const [index, event] of events.entries()) {
    if (TOLD_TOGETHER.includes(event.type) && events[index + 1]?.type === event.type) {
      runSoFar.push(event);
      continue;
    }
    const [first = event, ...rest] = [...runSoFar, event];
    const drafts = [tellRun(view, [first, ...rest]) ?? []].flat();
    beats.push(...drafts.map((draft) => beatOf(event.seq, draft)));
    runSoFar = [];
  }
  return beats;
}
