import type { OpenAPIHono } from "@hono/zod-openapi";
import type { OpenAPIObject } from "openapi3-ts/oas31";
import { z } from "zod";
import { LIMITS } from "../../schema/limits.ts";
import { PROBLEMS } from "../../schema/problem.ts";
import { refuse } from "../rules/outcome.ts";
import { problems, Refused } from "./problem.ts";
import { type HttpEnv, json } from "./router.ts";

const tags = ["Reference"];

const DESCRIPTION = `Cycling board games by correspondence.

1. \`POST /v1/players\` gives you a token.
2. \`POST /v1/games\` creates a game, or \`POST /v1/games/{id}/join\` takes a seat in one.
3. \`GET /v1/games/{id}\` gives your view. When \`you.decision\` is set, send its id and one choice's id to \`POST /v1/games/{id}/moves\`.

Every error is \`application/problem+json\`. A body has at most ${LIMITS.bodyBytes} bytes.
Answers may gain fields, event types and decision kinds, so pass over what you do not know.`;

function documentOf(app: OpenAPIHono<HttpEnv>): OpenAPIObject {
  return app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: { title: "Gruppetto", version: "1", description: DESCRIPTION, license: { name: "MIT" } },
    servers: [{ url: "/" }],
  });
}

/** Adds the routes by which the API describes itself. */
export function describe(app: OpenAPIHono<HttpEnv>): void {
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });

  app.openAPIRegistry.registerComponent("securitySchemes", "inboundSecret", {
    type: "http",
    scheme: "bearer",
  });

  let document: OpenAPIObject | undefined;
  app.openapi(
    {
      method: "get",
      path: "/v1/openapi.json",
      operationId: "getOpenApi",
      summary: "Get this document",
      tags,
      security: [],
      responses: { 200: json(z.looseObject({ openapi: z.string() }), "OpenAPI 3.1."), ...problems() },
    },
    (c) => {
      document ??= documentOf(app);
      return c.json<{ openapi: string }, 200>(document, 200);
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/problems/{code}",
      operationId: "getProblem",
      summary: "Look up an error",
      description: "This is where a problem's `type` leads.",
      tags,
      security: [],
      request: { params: z.object({ code: z.string().meta({ example: "illegal-choice" }) }) },
      responses: {
        200: json(z.object({ status: z.int(), title: z.string(), help: z.string() }), "What to do about it."),
        ...problems("not-found"),
      },
    },
    (c) => {
      const [, problem] = Object.entries(PROBLEMS).find(([code]) => code === c.req.valid("param").code) ?? [];
      if (!problem) throw new Refused(refuse("not-found", "There is no such kind of error.", "code"));
      return c.json(problem, 200);
    },
  );
}
