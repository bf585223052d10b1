import { lazyPart } from "../ui/lazy-page.tsx";

// The parts of a race's page that a turn does not need. Each is fetched only when it is shown.

export const Lobby = lazyPart(async () => (await import("./Lobby.tsx")).Lobby);
export const DailyFinish = lazyPart(async () => (await import("../daily/DailyFinish.tsx")).DailyFinish);
export const Join = lazyPart(async () => (await import("./Join.tsx")).Join);
export const OfferedSeat = lazyPart(async () => (await import("./KeptSeat.tsx")).OfferedSeat);
export const LentSeat = lazyPart(async () => (await import("./KeptSeat.tsx")).LentSeat);
export const GapChart = lazyPart(async () => (await import("./GapChart.tsx")).GapChart);
export const SignInByKey = lazyPart(async () => (await import("./SignInByKey.tsx")).SignInByKey);
export const Hint = lazyPart(async () => (await import("../coach/Hint.tsx")).Hint);
export const RatingChanges = lazyPart(
  async () => (await import("../ratings/RatingChanges.tsx")).RatingChanges,
);
