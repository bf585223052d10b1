import type { GameSummary } from "../../schema/api/game.ts";
import { markedName } from "../../schema/program-mark.ts";

/** Someone for whom she can keep a seat. */
export interface PastRival {
  id: string;
  label: string;
}

/** The other players in her games, by name. Namesakes are told apart by a race that she shared with each. */
export function pastRivalsIn(games: readonly GameSummary[], ownId: string): PastRival[] {
  const met = games
    .flatMap(({ title, seats }) =>
      seats.flatMap(({ player, name, program, team }) =>
        player && name && player !== ownId
          ? { id: player, name: markedName({ name, program }), where: `${team} in ${title}` }
          : [],
      ),
    )
    .filter(({ id }, index, all) => all.findIndex((first) => first.id === id) === index);
  return met
    .map(({ id, name, where }) => ({
      id,
      label: met.some((other) => other.id !== id && other.name === name) ? `${name} (${where})` : name,
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
}
