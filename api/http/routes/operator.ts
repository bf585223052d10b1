import type { Context } from "hono";
import { z } from "zod";
import { NO_SUCH_GAME } from "../../engine/lobby.ts";
import { NO_SUCH_CLUB } from "../../objects/club/access.ts";
import { clubObject, directoryObject, gameObject } from "../../objects/stubs.ts";
import { isId } from "../../platform/credentials.ts";
import { logFault } from "../../platform/fault-log.ts";
import { refuse } from "../../platform/outcome.ts";
import { callGame, callObject, callPlayer } from "../call-object.ts";
import type { Env } from "../env.ts";
import { recheckGame } from "../lost-games.ts";
import { checkSecret, forgetTokensOf } from "../middleware/auth.ts";
import { problems, Refused } from "../problem.ts";
import { type HttpEnv, json, router } from "../router.ts";
import { CANNOT_STORE, isStorageWorking } from "../storage.ts";
import { ClubParams } from "./clubs.ts";
import { GameParams } from "./games.ts";

const shared = {
  tags: ["Operating"],
  method: "delete" as const,
  security: [{ operatorSecret: [] }],
  responses: {
    204: { description: "It is gone." },
    ...problems("unauthenticated", "not-found", "invalid-input"),
  },
};

async function removePlayer(c: Context<HttpEnv>, id: string): Promise<void> {
  await callPlayer(c.env, id, (player) => player.close(null));
  forgetTokensOf(id);
}

/** Erases a game whose file is too damaged for it to remove itself. If it cannot even erase its storage, its operator deletes the file and asks again. */
async function eraseDamaged(env: Env, id: string, error: unknown): Promise<false> {
  const isOfStorage =
    error instanceof Error && /SQLITE_|^internal error/.test(`${error.message} ${error.cause}`);
  const opens = await gameObject(env, id)
    .exists()
    .then(
      () => true,
      () => false,
    );
  if (
    error instanceof Refused ||
    !env.SELF_HOSTED ||
    (opens && !isOfStorage) ||
    !(await isStorageWorking(env))
  )
    throw error;
  logFault("A game is damaged.", error, { game: id });
  await gameObject(env, id)
    .erase()
    .catch(() => {
      throw new Refused(refuse("game-damaged", `game/${env.GAME.idFromName(id)}.sqlite`, "file"));
    });
  return false;
}

async function removeGame(env: Env, id: string): Promise<void> {
  if (!isId(env, "game", id)) throw new Refused(NO_SUCH_GAME);
  const toldItsLists = await callObject(() => gameObject(env, id).remove()).catch((error) =>
    eraseDamaged(env, id, error),
  );
  if (toldItsLists) return;
  recheckGame(id);
  await callObject(() => directoryObject(env).forgetGame(id));
}

export const operator = router();

operator.openapi(
  {
    tags: shared.tags,
    method: "get",
    path: "/v1/health",
    operationId: "getHealth",
    summary: "See whether the server and its storage work",
    description: "It tries a read and a write, so a full disk gives 503.",
    security: [],
    responses: { 200: json(z.object({ status: z.literal("ok") }), "They do."), ...problems() },
  },
  async (c) => {
    if (!(await isStorageWorking(c.env))) throw new Refused(CANNOT_STORE);
    await callObject(() => directoryObject(c.env).listGames("open", { limit: 1 }));
    return c.json({ status: "ok" as const }, 200);
  },
);

operator.use("/v1/operator/*", (c, next) => {
  checkSecret(c, "OPERATOR_SECRET");
  return next();
});

operator.openapi(
  {
    ...shared,
    path: "/v1/operator/games/{id}",
    operationId: "removeGame",
    summary: "Remove an abusive game",
    description:
      "It is stopped, taken off every list, and seen by nobody. Its names and messages are erased.",
    request: { params: GameParams },
    responses: { ...shared.responses, ...problems("game-damaged") },
  },
  async (c) => {
    await removeGame(c.env, c.req.valid("param").id);
    return c.body(null, 204);
  },
);

operator.openapi(
  {
    ...shared,
    path: "/v1/operator/games/{id}/seats/{seat}",
    operationId: "removeSeatedPlayer",
    summary: "Remove the abusive player who has a seat",
    description: "Her account is deleted, as if she had done it herself.",
    request: { params: GameParams.extend({ seat: z.coerce.number().int().describe("Counted from 0.") }) },
  },
  async (c) => {
    const { id, seat } = c.req.valid("param");
    await removePlayer(c, await callGame(c.env, id, (game) => game.playerAt(seat)));
    return c.body(null, 204);
  },
);

operator.openapi(
  {
    ...shared,
    path: "/v1/operator/players/{id}",
    operationId: "removePlayer",
    summary: "Remove an abusive player by her id",
    request: { params: z.object({ id: z.string() }) },
  },
  async (c) => {
    const { id } = c.req.valid("param");
    if (!isId(c.env, "player", id) || !(await callPlayer(c.env, id, (player) => player.exists())))
      throw new Refused(refuse("not-found", "There is no player with this id.", "id"));
    await removePlayer(c, id);
    return c.body(null, 204);
  },
);

operator.openapi(
  {
    ...shared,
    path: "/v1/operator/clubs/{id}",
    operationId: "removeClub",
    summary: "Remove an abusive club",
    description: "Its members, seasons and courses are erased, and each of its games is removed.",
    request: { params: ClubParams },
  },
  async (c) => {
    const { id } = c.req.valid("param");
    if (!isId(c.env, "club", id) || !(await callObject(() => clubObject(c.env, id).remove())))
      throw new Refused(NO_SUCH_CLUB);
    return c.body(null, 204);
  },
);
