import type { GameEvent, View } from "../../schema/rulesets.ts";
import { accept, type Outcome } from "../platform/outcome.ts";
import { autoplay, botSeat, type ReportBotFailure } from "./bots/autoplay.ts";
import type { Bots } from "./bots/bot.ts";
import type { Chance } from "./chance.ts";
import { overdueSeat } from "./deadlines.ts";
import { type GameFacts, memberOf } from "./game-facts.ts";
import { type GamePlan, openGame } from "./lobby.ts";
import { act, type Move, move } from "./moves.ts";
import type { Rules } from "./ruleset.ts";
import { maySee, type Snapshot, type Viewer } from "./snapshot.ts";
import { type Step, type StepContext, stepFrom } from "./step.ts";
import { viewOf } from "./view.ts";

const playerIdOf = (seat: number): string => `p${seat}`;

/** A whole game with no object or database. It takes the same steps as the Game object, and keeps its log in an array. */
export class InMemoryGame {
  readonly rules: Rules;
  readonly seed: string;
  readonly log: GameEvent[];
  snapshot: Snapshot;
  /** The time in milliseconds. No clock is read, so a deadline passes only when the caller moves this on. */
  now = 0;
  /** Each seat's preferences, as a Game object has them from its players. */
  preferences: StepContext["preferences"];

  /** Starts the game that `planGame` has planned, with a player in every seat that has no bot. */
  constructor(rules: Rules, plan: GamePlan, preferences: StepContext["preferences"] = []) {
    const opening = openGame(rules, plan, this.now, preferences);
    this.preferences = preferences;
    this.rules = rules;
    this.seed = plan.seed;
    this.log = opening.events;
    this.snapshot = opening.snapshot;
    const arrivals = this.snapshot.seats.flatMap(({ taken }, seat): GameEvent[] =>
      taken ? [] : [{ type: "seat-taken", seat }],
    );
    if (arrivals.length > 0) this.commit(stepFrom(this.context, arrivals));
  }

  get context(): StepContext {
    return {
      rules: this.rules,
      seed: this.seed,
      snapshot: this.snapshot,
      now: this.now,
      preferences: this.preferences,
    };
  }

  get seats(): number[] {
    return [...this.snapshot.seats.keys()];
  }

  /** The seats that have a decision to make. */
  get waiting(): number[] {
    return this.seats.filter((seat) => this.snapshot.seats[seat]?.turn);
  }

  /** The seat that a bot should play now, if any: one whose time is up, or else a bot's own. */
  get dueSeat(): number | null {
    return overdueSeat(this.snapshot, this.now) ?? botSeat(this.snapshot);
  }

  /** What views are made from, with a player named `Seat N` in every seat. */
  get facts(): GameFacts {
    return factsOf(this);
  }

  /** The view that the API would give a seat, or with null a spectator. */
  view(viewer: Viewer): View {
    return viewOf(this.facts, viewer === null ? null : playerIdOf(viewer));
  }

  /** The events that a seat may see, or with null a spectator. */
  events(viewer: Viewer): GameEvent[] {
    return this.log.filter((event) => maySee(this.rules, event, viewer));
  }

  /** The choice that settled a decision; null if none has. */
  settledAs(decision: string): string | null {
    const made = this.log.findLast((event) => event.type === "choice-made" && event.decision === decision);
    return made?.type === "choice-made" ? made.choice : null;
  }

  /** Settles a seat's decision, and gives the events that followed. A refusal changes nothing. */
  move(seat: number, chosen: Move): Outcome<GameEvent[]> {
    const step = move(this.context, seat, chosen, (decision) => this.settledAs(decision));
    return step.ok ? accept(this.commit(step.value)) : step;
  }

  /** Takes an action for a seat, and gives the events that followed. A refusal changes nothing. */
  act(seat: number, action: string): Outcome<GameEvent[]> {
    const step = act(this.context, seat, action);
    return step.ok ? accept(this.commit(step.value)) : step;
  }

  /** Lets bots play until the game waits only for players, or is over. With no `onBotFailure`, a bot's failure is thrown. */
  playBots(bots: Bots, chance: Chance, onBotFailure?: ReportBotFailure): void {
    for (let seat = this.dueSeat; seat !== null; seat = this.dueSeat)
      this.commit(autoplay(this.context, bots, seat, chance, undefined, onBotFailure));
  }

  /** Adds a step that was worked out from `context`, and gives the step's events. */
  commit(step: Step): GameEvent[] {
    this.log.push(...step.events);
    this.snapshot = step.snapshot;
    return step.events;
  }
}

/** What a Game object keeps beside its log is made up here: there is no host, no talk and no rematch. */
function factsOf({ rules, snapshot, seats }: InMemoryGame): GameFacts {
  return {
    id: "game",
    hostId: "host",
    name: null,
    createdAt: 0,
    finishedAt: null,
    revision: 0,
    rematch: null,
    rematchOf: null,
    season: null,
    daily: null,
    sealed: false,
    removed: false,
    othersSat: true,
    programsAtStart: null,
    formerMembers: [],
    watchers: [],
    offers: [],
    programSeats: [],
    loans: [],
    botsResumeAt: 0,
    rules,
    snapshot,
    members: seats.map((seat) => memberOf(seat, { id: playerIdOf(seat), name: `Seat ${seat}` })),
    messages: [],
  };
}
