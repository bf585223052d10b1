import type { TypedResponse } from "hono";
import { Export } from "../../../schema/rulesets.ts";
import type { ExportHead } from "../../objects/game/export.ts";
import { EVENTS_PER_SLICE } from "../../objects/game/log.ts";
import { paceRead, WORK_PER_EVENT_READ } from "../../platform/fair-share/reads.ts";
import { watchGame } from "../call-object.ts";
import type { Env } from "../env.ts";
import { TOKEN_OPTIONAL } from "../middleware/auth.ts";
import { limitReads } from "../middleware/rate-limits.ts";
import { problems } from "../problem.ts";
import { json, router } from "../router.ts";
import { callerIdOf, GameParams } from "./games.ts";

/** An export counts against the limit once more for each so many events. */
const EVENTS_PER_EXPORT = 20_000;

/** The export's JSON, in pieces. A slice is fetched only when the reader has taken the one before. */
async function* piecesOf(
  env: Env,
  caller: string | null,
  { fields, events }: ExportHead,
): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  yield encoder.encode(`${JSON.stringify(fields).slice(0, -1)},"events":[`);
  for (let after = 0; after < events; ) {
    await paceRead(EVENTS_PER_SLICE * WORK_PER_EVENT_READ);
    const slice = await watchGame(env, fields.id, caller, (game, viewer) => game.exportSlice(viewer, after));
    if (slice.end <= after) throw new Error("The log ends before its snapshot does.");
    yield encoder.encode(after > 0 ? `,${slice.json}` : slice.json);
    after = slice.end;
  }
  yield encoder.encode("]}");
}

function streamOf(pieces: AsyncIterator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}

export const exportRoutes = router();

exportRoutes.openapi(
  {
    method: "get",
    path: "/v1/games/{id}/export",
    operationId: "exportGame",
    summary: "Download a game that is over",
    description:
      "The whole log and the seed, of a game that was finished, or abandoned or called off after its start. It names seats, never players.",
    tags: ["Games"],
    security: TOKEN_OPTIONAL,
    request: { params: GameParams },
    responses: {
      200: json(Export, "The game."),
      ...problems("unauthenticated", "not-found", "wrong-status"),
    },
  },
  async (c) => {
    const caller = await callerIdOf(c);
    const head = await watchGame<ExportHead>(c.env, c.req.valid("param").id, caller, (game, viewer) =>
      game.exportHead(viewer),
    );
    const countMore = await limitReads(c, "exportsByCaller", caller);
    countMore(head.events / EVENTS_PER_EXPORT);
    return new Response(streamOf(piecesOf(c.env, caller, head)), {
      headers: { "content-type": "application/json" },
    }) as Response & TypedResponse<Export, 200, "json">;
  },
);
