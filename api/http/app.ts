import { cors } from "hono/cors";
import { methodNotAllowed } from "hono/method-not-allowed";
import { logFault } from "../platform/fault-log.ts";
import { refuse } from "../platform/outcome.ts";
import { readBody } from "./middleware/body.ts";
import { waitForRoom } from "./middleware/open-files.ts";
import { problemPages } from "./middleware/problem-pages.ts";
import { limitRequests } from "./middleware/rate-limits.ts";
import { appPage, isAppPath } from "./pages/app-page.ts";
import { clubPages } from "./pages/club.ts";
import { mailbox } from "./pages/mailbox.ts";
import { race } from "./pages/race.ts";
import { turn } from "./pages/turn/routes.ts";
import { unsubscribe } from "./pages/unsubscribe.ts";
import { problemResponse, Refused } from "./problem.ts";
import { router } from "./router.ts";
import { absence } from "./routes/absence.ts";
import { account } from "./routes/account.ts";
import { claim } from "./routes/claim.ts";
import { clubMembers } from "./routes/club-members.ts";
import { clubWebhooks } from "./routes/club-webhooks.ts";
import { clubs } from "./routes/clubs.ts";
import { coachRoutes } from "./routes/coach.ts";
import { daily } from "./routes/daily.ts";
import { embedding } from "./routes/embedding.ts";
import { exportRoutes } from "./routes/exports.ts";
import { feed } from "./routes/feed.ts";
import { finding } from "./routes/finding.ts";
import { games } from "./routes/games.ts";
import { joining } from "./routes/joining.ts";
import { lobby } from "./routes/lobby.ts";
import { mail } from "./routes/mail.ts";
import { operator } from "./routes/operator.ts";
import { organising } from "./routes/organising.ts";
import { players } from "./routes/players.ts";
import { programs } from "./routes/programs.ts";
import { ratings } from "./routes/ratings.ts";
import { describe } from "./routes/reference.ts";
import { rematches } from "./routes/rematches.ts";
import { rulesets } from "./routes/rulesets.ts";
import { seasonFiles } from "./routes/season-files.ts";
import { seasons } from "./routes/seasons.ts";
import { sessions } from "./routes/sessions.ts";
import { shelf } from "./routes/shelf.ts";
import { talk } from "./routes/talk.ts";
import { tokens } from "./routes/tokens.ts";
import { webhooks } from "./routes/webhooks.ts";
import { EXPOSED } from "./spectators/spectators.ts";
import { CANNOT_STORE, isStorageWorking } from "./storage.ts";

export const app = router();

app.use(async (c, next) => {
  await next();
  if (!c.res.headers.has("cache-control")) c.res.headers.set("cache-control", "no-store");
  c.res.headers.set("x-content-type-options", "nosniff");
});
app.use(problemPages);
// There are no cookies, so another origin can do nothing that it has no token for.
const anyOrigin = cors({
  allowMethods: ["GET", "POST", "PATCH", "DELETE"],
  allowHeaders: ["Authorization", "Content-Type", "If-None-Match", "Idempotency-Key"],
  exposeHeaders: EXPOSED,
  maxAge: 86_400,
});
for (const path of ["/v1/*", "/oembed", "/openapi.json"]) app.use(path, anyOrigin);
app.use(
  methodNotAllowed({
    app,
    onMethodNotAllowed: (c, methods) => {
      const allow = methods.join(", ");
      return problemResponse(
        refuse("method-not-allowed", `This route takes ${allow}, not ${c.req.method}.`),
        { allow },
      );
    },
  }),
);
app.use(limitRequests);
app.use(readBody);
app.use(waitForRoom);

for (const routes of [
  players,
  sessions,
  claim,
  account,
  tokens,
  webhooks,
  rulesets,
  lobby,
  joining,
  finding,
  rematches,
  games,
  exportRoutes,
  coachRoutes,
  talk,
  absence,
  daily,
  ratings,
  programs,
  clubs,
  clubMembers,
  clubWebhooks,
  shelf,
  seasons,
  seasonFiles,
  organising,
  mail,
  operator,
  embedding,
  feed,
  race,
  clubPages,
  turn,
  unsubscribe,
  mailbox,
])
  app.route("/", routes);
describe(app);

app.notFound((c) =>
  ["GET", "HEAD"].includes(c.req.method) && isAppPath(c.req.path)
    ? appPage(c)
    : problemResponse(refuse("not-found", "There is no such route. /docs lists them all.")),
);

app.onError(async (error, c) => {
  if (error instanceof Refused) return problemResponse(error.refusal);
  logFault("A request failed.", error, {
    method: c.req.method,
    path: c.req.path,
  });
  if (!(await isStorageWorking(c.env))) return problemResponse(CANNOT_STORE);
  return problemResponse(refuse("internal-error", "Something went wrong on our side."));
});
