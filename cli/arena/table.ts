import { hash } from "node:crypto";
import { autoplay } from "../../api/engine/bots/autoplay.ts";
import { QuickChance } from "../../api/engine/bots/quick-chance.ts";
import { type Chance, chanceFromWords } from "../../api/engine/chance.ts";
import { memberOf } from "../../api/engine/game-facts.ts";
import { InMemoryGame } from "../../api/engine/in-memory-game.ts";
import { planGame } from "../../api/engine/lobby.ts";
import { decisionId, questionFor, stepFrom } from "../../api/engine/step.ts";
import { viewOf } from "../../api/engine/view.ts";
import { must, type Outcome } from "../../api/platform/outcome.ts";
import { rulesetOf } from "../../api/rulesets/registry.ts";
import { LOG_FORMAT } from "../../schema/common/events.ts";
import type { Export, View } from "../../schema/rulesets.ts";
import { Illegal, type SeatControls } from "../program/answer.ts";
import { type Contest, type Draw, type Entrant, seatsFor } from "./contest.ts";

function accepted<Value>(outcome: Outcome<Value>): Value {
  if (outcome.ok) return outcome.value;
  throw new Illegal(outcome.errors?.[0]?.message ?? outcome.detail);
}

const HALF_WORD = 2 ** 16;

/** A bot's guesses need no secrecy here, and the game's own generator would slow them. */
function botChance(name: string): Chance {
  const quick = new QuickChance().reseed(hash("sha256", name, "buffer").readInt32BE());
  return chanceFromWords(() => quick.below(HALF_WORD) * HALF_WORD + quick.below(HALF_WORD));
}

/** One race's game, with its entrants seated as players and bots are on a server. */
export class Table {
  /** By seat. */
  readonly entrants: Entrant[];
  readonly #game: InMemoryGame;
  readonly #draw: Draw;

  constructor({ game, entrants }: Pick<Contest, "game" | "entrants">, draw: Draw) {
    const { rules } = rulesetOf(game.ruleset);
    this.entrants = draw.seating.map((index) => must(entrants[index], "an entrant"));
    const plan = planGame(rules, { ...game, seats: seatsFor(this.entrants) }, draw.seed);
    this.#game = new InMemoryGame(rules, accepted(plan));
    this.#draw = draw;
  }

  /** The seat to play next, or undefined at the end. Built-in bots go first, as a server's do not keep anyone waiting. */
  get nextSeat(): number | undefined {
    return this.#game.dueSeat ?? this.#game.waiting[0];
  }

  /** Each seat's place by the rules, once the race is over. */
  get placings(): number[] {
    return this.#game.rules.placings(must(this.#game.snapshot.result, "a result"));
  }

  isBuiltIn(seat: number): boolean {
    return this.#game.snapshot.seats[seat]?.kind === "bot";
  }

  /** Each decision has its own chance, so a built-in bot does the same whenever it meets the same position in a deal. */
  playBuiltIn(seat: number): void {
    const game = this.#game;
    const chance = botChance(`${game.seed}/${this.#openDecision(seat)}`);
    game.commit(autoplay(game.context, rulesetOf(game.rules.info.id).bots, seat, chance));
  }

  /** Gives a seat to `steady`, as resigning does. */
  giveToBot(seat: number): void {
    this.#game.commit(stepFrom(this.#game.context, [{ type: "bot-seated", seat, level: "steady" }]));
  }

  view(seat: number): View {
    const members = this.#draw.seating.flatMap((index, at) =>
      this.isBuiltIn(at) ? [] : memberOf(at, { id: `entrant${index + 1}`, name: `Entrant ${index + 1}` }),
    );
    const { playerId } = must(
      members.find((member) => member.seat === seat),
      "a program in the seat",
    );
    return viewOf({ ...this.#game.facts, id: this.#draw.id, members }, playerId);
  }

  controls(seat: number, decision: string): SeatControls {
    return {
      act: (action) => {
        accepted(this.#game.act(seat, action));
        return this.#openDecision(seat);
      },
      move: (choice) => accepted(this.#game.move(seat, { decision, choice })),
    };
  }

  export(): Export {
    const { rules, seed, snapshot, log } = this.#game;
    const events = log.map((event, index) => ({ seq: index + 1, ...event }));
    const { seedHash, result } = snapshot;
    // One ruleset supplies the id, the result and the events, which the compiler cannot see through the registry.
    return {
      format: LOG_FORMAT,
      id: this.#draw.id,
      ruleset: rules.info.id,
      seed,
      seedHash,
      result,
      events,
    } as Export;
  }

  #openDecision(seat: number): string | undefined {
    const question = questionFor(this.#game.rules, this.#game.snapshot, seat);
    return question ? decisionId(seat, question) : undefined;
  }
}
