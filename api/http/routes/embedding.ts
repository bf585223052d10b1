import type { Context } from "hono";
import { z } from "zod";
import { withLatinNames } from "../../../board/latin-names.ts";
import type { Markup } from "../../../board/markup.ts";
import { drawBoard } from "../../../board/picture.ts";
import { DRAWINGS } from "../../../board/rulesets.ts";
import { descriptionOf, frameFor, PICTURE } from "../../../board/sharing.ts";
import { OEmbed, OEmbedQuery } from "../../../schema/api/embedding.ts";
import type { View } from "../../../schema/rulesets.ts";
import { gameObject } from "../../objects/stubs.ts";
import { isId } from "../../platform/credentials.ts";
import { paceRead } from "../../platform/fair-share/reads.ts";
import { refuse } from "../../platform/outcome.ts";
import { callObject, watchGame } from "../call-object.ts";
import { TOKEN_OPTIONAL } from "../middleware/auth.ts";
import { pacedDrawing, WORK_PER_PNG } from "../middleware/costly-reads.ts";
import { clientIpOf, limitLoosely } from "../middleware/rate-limits.ts";
import { cachedPng, PNG_HEADERS } from "../pictures/png-cache.ts";
import { problems, Refused } from "../problem.ts";
import { type HttpEnv, json, router } from "../router.ts";
import { siteOf } from "../site.ts";
import { spectate } from "../spectators/spectators.ts";
import { callerIdOf, GameParams } from "./games.ts";

const tags = ["Embedding"];

const pictureOf = (view: View): Markup => drawBoard(DRAWINGS[view.ruleset], view, PICTURE);

function pngOf(c: Context<HttpEnv>, view: View): Promise<Uint8Array> {
  return cachedPng(c, view, async () => {
    await limitLoosely(c.env, "picturesByIp", clientIpOf(c));
    await paceRead(WORK_PER_PNG);
    // The renderer is loaded when first needed, so that no other request pays for it.
    const { renderPng } = await import("../pictures/png.ts");
    return () => renderPng(pictureOf(withLatinNames(view)).markup);
  });
}

export const embedding = router();

embedding.openapi(
  {
    method: "get",
    path: "/v1/games/{id}/board.svg",
    operationId: "getBoard",
    summary: "See the road as a picture",
    description: "It shows nothing that a spectator could not see.",
    tags,
    security: TOKEN_OPTIONAL,
    request: { params: GameParams },
    responses: {
      200: { description: "The board.", content: { "image/svg+xml": { schema: z.string() } } },
      ...problems("unauthenticated", "not-found"),
    },
  },
  async (c) => {
    const [caller, { id }] = [await callerIdOf(c), c.req.valid("param")];
    const draw = async (): Promise<string> =>
      pictureOf(
        await (caller === null
          ? spectate(c.env, id)
          : watchGame<View>(c.env, id, caller, (game, viewer) => game.view(viewer))),
      ).markup;
    return c.body(await pacedDrawing(c, caller, draw), 200, {
      "content-type": "image/svg+xml; charset=utf-8",
      "content-security-policy": "default-src 'none'",
    });
  },
);

embedding.openapi(
  {
    method: "get",
    path: "/v1/games/{id}/board.png",
    operationId: "getBoardPng",
    summary: "See the road as a PNG",
    description: `${PICTURE.width} by ${PICTURE.height} pixels, for link previews. Not for a private game.`,
    tags,
    security: [],
    request: { params: GameParams },
    responses: {
      200: {
        description: "The board.",
        content: { "image/png": { schema: { type: "string", contentMediaType: "image/png" } } },
      },
      ...problems("not-found"),
    },
  },
  async (c) =>
    new Response(await pngOf(c, await spectate(c.env, c.req.valid("param").id)), {
      headers: PNG_HEADERS,
    }),
);

embedding.openapi(
  {
    method: "get",
    path: "/oembed",
    operationId: "getOEmbed",
    summary: "Turn a race's address into an embed",
    description: "By the oEmbed convention. A race's page links to it.",
    tags,
    security: [],
    request: { query: OEmbedQuery },
    responses: {
      200: json(OEmbed, "A `rich` answer."),
      ...problems("not-found", "private-game", "unsupported-format", "invalid-input"),
    },
  },
  async (c) => {
    const { url, format, maxwidth = Infinity, maxheight = Infinity } = c.req.valid("query");
    if (format !== "json") throw new Refused(refuse("unsupported-format", "Only json is offered.", "format"));
    const site = siteOf(c);
    const link = URL.parse(url);
    const isOurs = link && [site, c.req.url].some((own) => new URL(own).host === link.host);
    const id = (isOurs && /^\/(?:games|embed)\/(\w+)\/?$/.exec(link.pathname)?.[1]) || "";
    if (isId(c.env, "game", id) && (await callObject(() => gameObject(c.env, id).isPrivate())))
      throw new Refused(refuse("private-game", "That race is private.", "url"));
    const view = await spectate(c.env, id);
    const size = { width: Math.min(640, maxwidth), height: Math.min(720, maxheight) };
    const thumbnail = {
      thumbnail_url: `${site}/v1/games/${id}/board.png?seq=${view.seq}`,
      thumbnail_width: PICTURE.width,
      thumbnail_height: PICTURE.height,
    };
    return c.json(
      {
        version: "1.0",
        type: "rich",
        provider_name: "Gruppetto",
        provider_url: site,
        title: view.title,
        html: frameFor(site, id, descriptionOf(view), size),
        ...size,
        ...(PICTURE.width <= maxwidth && PICTURE.height <= maxheight && thumbnail),
      } as const,
      200,
    );
  },
);
