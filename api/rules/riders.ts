/** The state with changes made to the riders that the entries name. */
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
