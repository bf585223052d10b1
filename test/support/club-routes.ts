import { ok } from "./api.ts";
import { newClub, newSeason, SPRINT, seasonRequest } from "./club.ts";
import { operations } from "./spec.ts";

// What it takes to try any route of a club or a season.

export const clubOperations = operations.filter(({ path }) => /\/(clubs|seasons)(\/|$)/.test(path));

const COURSE = { name: "The sprint", ruleset: "flamme-rouge", stage: SPRINT.stages[0] };
const HOOK = { url: "https://hook.invalid/", format: "json" };

/** A well-formed body for each route that needs one, given a scene. */
export const CLUB_REQUESTS = {
  createClub: () => ({ name: "Les Grimpeurs", visibility: "public" }),
  changeClub: () => ({ name: "Les Grimpeurs" }),
  previewJoinClub: ({ club }) => ({ invite: club.invite }),
  joinClub: ({ club }) => ({ invite: club.invite }),
  changeClubMember: () => ({ role: "organiser" }),
  createClubWebhook: () => HOOK,
  shelveCourse: () => COURSE,
  createSeason: () => seasonRequest({ timeZone: "Europe/Paris", points: [3, 1], bestDays: 1 }),
  changeSeason: () => ({ name: "Autumn", points: [3, 1], clock: { seconds: 3600 }, final: true }),
  changeRaceDay: () => ({ startsAt: new Date(Date.now() + 86_400_000).toISOString(), options: SPRINT }),
  reassignSeat: () => ({ seat: 0, substitute: null, reason: "Away" }),
  adjustPoints: ({ member }) => ({ player: member.id, points: 1, reason: "Fair play" }),
};

/**
 * A club of two, with a season of two days that both have entered. It has whatever else the route's path names, or
 * everything if no route is given.
 */
export async function clubScene(operation, visibility = "private", seasonSettings = {}) {
  const names = (part) => !operation || operation.path.includes(part);
  const club = await newClub(2, { visibility });
  const [organiser, member] = club.members;
  const scene = { club, organiser, member, params: { player: member.id, day: "2" } };
  if (names("{course}"))
    scene.params.course = `${(await ok(organiser.post(`${club.path}/courses`, COURSE))).id}`;
  if (names("/seasons/")) scene.season = await newSeason(club, { raceDays: [{}, {}], ...seasonSettings });
  if (names("{game}")) {
    await scene.season.start();
    scene.params.game = (await scene.season.tables())[0].id;
  }
  // It is added last, so that no news is on its way to it.
  if (names("{webhook}")) scene.params.webhook = (await ok(organiser.post(`${club.path}/webhooks`, HOOK))).id;
  return scene;
}

export const paramsIn = ({ club, season, params }, { path }) => ({
  ...params,
  id: path.startsWith("/v1/seasons") ? season.id : club.id,
});

export const urlIn = (scene, operation) =>
  operation.path.replace(/{(\w+)}/g, (_, name) => paramsIn(scene, operation)[name]);
