import { isRunning } from "../../schema/game.ts";
import type { Player } from "../../schema/player.ts";
import type { GameEvent } from "../../schema/rulesets.ts";
import type { Reseating } from "./seating.ts";
import { type GameFacts, seatOf } from "./view.ts";

/**
 * A player's part in a game passes to her successor: herself under a new name, or the account that she signed in to.
 * With none, or one who has a seat here already, her seat goes to a bot.
 */
export function succeed(game: GameFacts, playerId: string, successor: Player | null): Reseating {
  const { status } = game.snapshot;
  const seat = seatOf(game, playerId);
  const others = game.members.filter((member) => member.playerId !== playerId);
  if (seat !== null && successor && !others.some((member) => member.playerId === successor.id)) {
    return { events: [], members: [...others, { seat, playerId: successor.id, name: successor.name }] };
  }
  const events: GameEvent[] = [];
  if (status === "lobby" && !successor && others.length === 0 && playerId === game.hostId) {
    events.push({ type: "game-cancelled", by: "host" });
  } else if (seat !== null && isRunning({ status })) {
    events.push({ type: "bot-seated", seat, level: "steady" });
  }
  return { events, members: others };
}
