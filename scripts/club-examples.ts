import { type Answer, type Call, eventually } from "./example-calls.ts";

// Uses every route of a club and its season once, for the examples in the OpenAPI document.

const COURSE = { name: "The sprint", ruleset: "flamme-rouge", stage: { tiles: "au" } };
const NEXT_YEAR = new Date().getUTCFullYear() + 1;

interface Rider {
  token: string;
  player: { id: string };
}

/** Plays a game to its end with everyone's first choices. */
async function ride(call: Call, game: string, riders: readonly Rider[]): Promise<void> {
  await eventually(async () => {
    for (const { token } of riders) {
      const { you, result } = await call("getGame", token, undefined, game);
      if (result) return true;
      const { decision } = you;
      if (decision)
        await call("move", token, { decision: decision.id, choice: decision.choices[0].id }, game);
    }
    return false;
  });
}

async function walkThroughSeason(call: Call, club: string, ana: Rider, bo: Rider): Promise<void> {
  const season = {
    name: "Spring series",
    ruleset: COURSE.ruleset,
    tableSize: 2,
    options: { stages: [{ ...COURSE.stage, name: COURSE.name }] },
    raceDays: [{}, { startsAt: `${NEXT_YEAR}-03-29T18:00` }],
    timeZone: "Europe/Paris",
  };
  const { id } = await call("createSeason", ana.token, season, club);
  const organise = (operationId: string, body?: object, ...ids: (string | number)[]): Promise<Answer> =>
    call(operationId, ana.token, body, id, ...ids);
  // Starting again changes nothing, and leaves `getSeason` to be recorded once there are results.
  const tableOf = (day: number, holds = (_: Answer): boolean => true): Promise<Answer> =>
    eventually(async () => (await organise("startSeason")).raceDays[day - 1].games.find(holds));

  for (const { token } of [ana, bo]) await call("enterSeason", token, undefined, id);
  for (const out of [true, false]) await call("sitOut", bo.token, { out }, id, 2);
  await organise("changeSeason", { points: [10, 6] });
  await organise("changeRaceDay", { startsAt: `${NEXT_YEAR}-04-05T18:00` }, 2);
  const first = (await tableOf(1)).id;
  await organise("pauseTable", { reason: "Bo is moving house." }, first);
  await organise("resumeTable", {}, first);
  await ride(call, first, [ana, bo]);
  await tableOf(1, ({ status }) => status === "finished");
  await organise("voidTable", { reason: "It was the wrong course." }, first);
  await organise("restoreTable", { reason: "Both riders want it to count." }, first);
  await organise("adjustPoints", { player: bo.player.id, points: 1, reason: "Most combative rider." });
  for (const name of ["getSeason", "getStandings", "getStandingsCsv", "getCalendar"]) await organise(name);
  await organise("createCalendarLink", {});

  // A seat can be reassigned only after a missed turn, so the last day has the shortest clock.
  await organise("changeSeason", { clock: { seconds: 10 } });
  await organise("changeRaceDay", { startsAt: null }, 2);
  const absentAt = ({ seats }: Answer): Answer => seats.find(({ reassignable }: Answer) => reassignable);
  const last = await tableOf(2, absentAt);
  await call("withdrawSeason", bo.token, undefined, id);
  await organise(
    "reassignSeat",
    { seat: absentAt(last).seat, substitute: null, reason: "No word from her." },
    last.id,
  );
  await organise("finishTable", { reason: "The prizes are on Sunday." }, last.id);
  await eventually(async () => (await organise("getSeason")).status === "finished");
  await call("cancelSeason", ana.token, undefined, (await call("createSeason", ana.token, season, club)).id);
}

/** `delivered` resolves once the receiver has had each of a club's webhooks. It gives the club's id. */
export async function walkThroughClub(
  call: Call,
  receiver: string,
  delivered: () => Promise<unknown>,
): Promise<string> {
  const [ana, bo, cy] = await Promise.all(
    ["Ana", "Bo", "Cy"].map((name) => call("createPlayer", null, { name })),
  );
  const { id } = await call("createClub", ana.token, { name: "Les Rouleurs" });
  const { invite } = await call("createClubInvitation", ana.token, { renew: true }, id);
  await call("previewJoinClub", null, { invite }, id);
  for (const { token } of [bo, cy]) await call("joinClub", token, { invite }, id);
  await call("changeClub", ana.token, { name: "Rouleurs du Lundi" }, id);
  await call("removeClubMember", ana.token, undefined, id, cy.player.id);
  const hook = await call("createClubWebhook", ana.token, { url: receiver }, id);
  await call("pingClubWebhook", ana.token, undefined, id, hook.id);
  const course = await call("shelveCourse", ana.token, COURSE, id);

  await walkThroughSeason(call, id, ana, bo);
  await delivered();
  for (const name of ["getClub", "getShelf", "listClubWebhooks"]) await call(name, ana.token, undefined, id);
  await call("listMyClubs", bo.token);
  await call("getClubLog", bo.token, undefined, id, "?limit=3");
  await call("listClubDeliveries", ana.token, undefined, id, hook.id, "?limit=2");
  await call("deleteClubWebhook", ana.token, undefined, id, hook.id);
  await call("unshelveCourse", ana.token, undefined, id, course.id);
  await call("changeClubMember", ana.token, { role: "organiser" }, id, bo.player.id);
  await call("leaveClub", ana.token, undefined, id);
  return id;
}
