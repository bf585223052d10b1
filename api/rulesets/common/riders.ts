import { must } from "../../platform/outcome.ts";

export function riderOf<Rider extends { id: string }>(
  { riders }: { riders: Rider[] },
  id: string | undefined,
): Rider {
  return must(
    riders.find((rider) => rider.id === id),
    `rider ${id}`,
  );
}

/** A spectator, whose seat is null, has no riders. */
export function teamOf<Rider extends { seat: number }>(
  { riders }: { riders: Rider[] },
  seat: number | null,
): Rider[] {
  return riders.filter((rider) => rider.seat === seat);
}

/** Gives a copy of the state in which each rider that an entry names has had `changes` applied. */
export function changeRiders<State extends { riders: { id: string }[] }, Entry extends { rider: string }>(
  state: State,
  entries: readonly Entry[],
  changes: (rider: State["riders"][number], entry: Entry) => Partial<State["riders"][number]>,
): State {
  const riders = state.riders.map((rider) => {
    const entry = entries.find((named) => named.rider === rider.id);
    return entry ? { ...rider, ...changes(rider, entry) } : rider;
  });
  return { ...state, riders };
}
