import type { GameSummary, MyGame } from "../../schema/game.ts";
import type { View, You } from "../../schema/rulesets.ts";
import type { Occupant } from "../../schema/seat.ts";
import { must } from "../rules/outcome.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { indexOf, type Snapshot, type Viewer } from "./snapshot.ts";
import { decisionId, questionFor } from "./step.ts";

export interface Member {
  seat: number;
  playerId: string;
  name: string;
}

/** What views are made from. The seed is not part of it. */
export interface GameFacts {
  id: string;
  hostId: string;
  createdAt: number;
  rules: Ruleset;
  snapshot: Snapshot;
  members: readonly Member[];
  /** How many messages each seat may read. */
  messages: readonly number[];
}

export function seatOf({ members }: GameFacts, playerId: string | null): Viewer {
  return members.find((member) => member.playerId === playerId)?.seat ?? null;
}

/** Whether a player hosts the game or has a seat in it. */
function belongsTo(game: GameFacts, playerId: string | null): boolean {
  return playerId === game.hostId || seatOf(game, playerId) !== null;
}

export function mayWatch(game: GameFacts, playerId: string | null): boolean {
  return game.snapshot.visibility !== "private" || belongsTo(game, playerId);
}

function occupants({ rules, snapshot, members }: GameFacts): Occupant[] {
  return snapshot.seats.map(({ kind, level }, seat) => {
    const member = members.find((candidate) => candidate.seat === seat);
    const botName = level && `${level.charAt(0).toUpperCase()}${level.slice(1)} bot`;
    const { team, colour } = must(rules.info.teams[seat], "a team for each seat");
    return { seat, kind: member ? "player" : kind, name: member?.name ?? botName, level, team, colour };
  });
}

function youOf({ rules, snapshot, messages }: GameFacts, seat: number): You {
  const question = questionFor(rules, snapshot, seat);
  const decision = question && {
    id: decisionId(seat, question),
    kind: question.kind,
    prompt: question.prompt,
    deadline: snapshot.seats[seat]?.turn?.deadline ?? null,
    choices: question.choices,
  };
  const actions = snapshot.status === "racing" ? rules.actions(snapshot.state, seat) : [];
  // Copying field by field loses the tie between a decision's kind and its choices.
  return { seat, decision, actions, messages: messages[seat] ?? 0 } as You;
}

export function viewOf(game: GameFacts, playerId: string | null): View {
  const { rules, snapshot } = game;
  const viewer = seatOf(game, playerId);
  // One ruleset supplies both `ruleset` and `state`, which the compiler cannot see through the registry.
  return {
    id: game.id,
    ruleset: rules.info.id,
    title: rules.title(snapshot.state),
    status: snapshot.status,
    paused: snapshot.paused,
    cancelledBy: snapshot.cancelledBy,
    seq: must(snapshot.seen[indexOf(viewer)], "a count for each viewer"),
    visibility: snapshot.visibility,
    clock: snapshot.clock,
    seedHash: snapshot.seedHash,
    hosting: playerId === game.hostId,
    seats: occupants(game).map((occupant) => {
      const { turn, missed, holidayUntil, holidayDays, votes } = must(
        snapshot.seats[occupant.seat],
        "a seat",
      );
      return {
        ...occupant,
        waiting: turn !== null,
        deadline: turn?.deadline ?? null,
        missed,
        holidayUntil,
        holidayDays,
        votes,
      };
    }),
    state: rules.view(snapshot.state, viewer),
    you: viewer === null ? null : youOf(game, viewer),
    result: snapshot.result,
  } as View;
}

export function summaryOf(game: GameFacts): GameSummary {
  const { rules, snapshot } = game;
  return {
    id: game.id,
    ruleset: rules.info.id,
    title: rules.title(snapshot.state),
    status: snapshot.status,
    visibility: snapshot.visibility,
    clock: snapshot.clock,
    createdAt: new Date(game.createdAt).toISOString(),
    seats: occupants(game),
    winner: snapshot.result?.winner ?? null,
  };
}

/** The game's entry in a player's list; null if she has no part in it. */
export function myGameOf(game: GameFacts, playerId: string): MyGame | null {
  if (!belongsTo(game, playerId)) return null;
  const seat = seatOf(game, playerId);
  const turn = seat === null ? null : game.snapshot.seats[seat]?.turn;
  return { ...summaryOf(game), seat, myTurn: Boolean(turn), deadline: turn?.deadline ?? null };
}
