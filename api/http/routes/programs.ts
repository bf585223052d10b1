import { Account } from "../../../schema/api/account.ts";
import { ProgramDeclaration, ProgramList, ProgramQuery } from "../../../schema/api/programs.ts";
import { BotSeating } from "../../../schema/api/seat.ts";
import { LIMITS } from "../../../schema/limits.ts";
import { directoryObject } from "../../objects/stubs.ts";
import { callGame, callObject, callPlayer } from "../call-object.ts";
import { forgetTokensOf, signedInPlayer, TOKEN_NEEDED } from "../middleware/auth.ts";
import { BODY_PROBLEMS } from "../middleware/body.ts";
import { limitStrictly } from "../middleware/rate-limits.ts";
import { problems } from "../problem.ts";
import { json, router } from "../router.ts";
import { answerWithView, GameParams, viewResponse } from "./games.ts";

const tags = ["Programs"];

export const programs = router();

programs.openapi(
  {
    method: "post",
    path: "/v1/me/program",
    operationId: "declareProgram",
    summary: "Declare your account a program, and list or unlist it",
    description:
      "Declaring cannot be undone. The account is marked wherever its name shows, in its earlier games too, and is rated among programs.",
    tags,
    security: TOKEN_NEEDED,
    request: { body: { ...json(ProgramDeclaration, "`{}` only declares it."), required: true } },
    responses: {
      200: json(Account, "You, as a program."),
      ...problems("unauthenticated", "too-many-requests", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    await limitStrictly(c, "declarationsByPlayer", id);
    const me: Account = await callPlayer(c.env, id, (player) => player.declareProgram(c.req.valid("json")));
    forgetTokensOf(id);
    return c.json(me, 200);
  },
);

programs.openapi(
  {
    method: "get",
    path: "/v1/programs",
    operationId: "listPrograms",
    summary: "List the programs that can be picked for a seat",
    description: `Those that are listed, and were seen in the last ${LIMITS.programSeenMinutes} minutes. To race one, keep a seat for its id.`,
    tags,
    security: [],
    request: { query: ProgramQuery },
    responses: {
      200: json(ProgramList, "A page of programs, the oldest account first."),
      ...problems("invalid-input"),
    },
  },
  async (c) => {
    const list: ProgramList = await callObject(() =>
      directoryObject(c.env).listPrograms(c.req.valid("query")),
    );
    return c.json(list, 200);
  },
);

programs.openapi(
  {
    method: "post",
    path: "/v1/games/{id}/bots",
    operationId: "seatBot",
    summary: "Give one free seat to a built-in bot",
    description:
      "For the host, in the lobby, as when a seat has a `botOffer`. The seat is then kept for nobody. Other free seats stay free, and if there are none the race starts.",
    tags: ["Lobby"],
    security: TOKEN_NEEDED,
    request: { params: GameParams, body: { ...json(BotSeating, "The seat, and the bot."), required: true } },
    responses: {
      200: viewResponse,
      ...problems("unauthenticated", "not-host", "not-found", "wrong-status", ...BODY_PROBLEMS),
    },
  },
  async (c) => {
    const { id } = await signedInPlayer(c);
    return answerWithView(
      await callGame(c.env, c.req.valid("param").id, (game) => game.seatBot(id, c.req.valid("json"))),
    );
  },
);
