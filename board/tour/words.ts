import type { Rider } from "../../schema/tour/rider.ts";

export function whereaboutsOf({ status, space, down, finish, slipstream, ratings }: Rider): string {
  switch (status) {
    case "waiting":
      return "not yet placed";
    case "riding":
      return [
        space,
        ...(down > 0 ? [`down for ${down}`] : []),
        ...(slipstream ? ["slipstream"] : []),
        ...(ratings.resilience === 0 ? ["cracked"] : []),
      ].join(", ");
    case "finished":
      return `finished, place ${finish?.place}`;
    case "crashed-out":
      return "crashed out";
    case "retired":
    case "resting":
      return status;
  }
}

export function conditionOf(rider: Rider): string {
  const { sprint, mountain, power, resilience } = rider.ratings;
  return `${whereaboutsOf(rider)} · ${rider.heart} heart · sprint ${sprint}, mountain ${mountain}, power ${power}, resilience ${resilience}`;
}
