import type { OpenAPIHono } from "@hono/zod-openapi";
import type { OpenAPIObject, OperationObject, RequestBodyObject, ResponseObject } from "openapi3-ts/oas31";
import { PROBLEMS, type ProblemCode } from "../../schema/api/problem.ts";
import recorded from "../../schema/examples.json" with { type: "json" };
import { LIMITS } from "../../schema/limits.ts";
import { scopeFor } from "./middleware/scopes.ts";
import type { HttpEnv } from "./router.ts";

/** A real exchange for each operation id, which `npm run generate -- --examples` records. */
const EXAMPLES: Record<string, { request?: unknown; status?: number; response?: unknown } | undefined> =
  recorded;

const DESCRIPTION = `Cycling board games by correspondence. The guide at [/docs](/docs) covers waiting, webhooks and limits.

1. \`POST /v1/players\` gives you a token.
2. \`POST /v1/games\` creates a game, or \`POST /v1/games/{id}/join\` takes a seat in one.
3. \`GET /v1/games/{id}\` gives your view. When \`you.decision\` is set, send its id and one choice's id to \`POST /v1/games/{id}/moves\`.
4. \`GET /v1/me/games?turn=mine\`, with \`If-None-Match\`, tells you cheaply which games wait for you.

Every error is \`application/problem+json\`, as is the 405 for a method that a path does not have. A body has at most ${LIMITS.bodyBytes} bytes.
Answers may gain fields, event types and decision kinds, so pass over what you do not know.`;

const PROBLEM = "application/problem+json";

/** Lists an error among an operation's answers. */
function addProblem({ responses = {} }: OperationObject, code: ProblemCode): void {
  const { status, title } = PROBLEMS[code];
  responses[status] ??= {
    description: "",
    content: { [PROBLEM]: { schema: { $ref: "#/components/schemas/Problem" } } },
  };
  const response: ResponseObject = responses[status];
  if (!response.description.includes(`\`${code}\``))
    response.description = `${response.description} \`${code}\`: ${title}.`.trim();
  if (status === 429)
    response.headers = { "Retry-After": { description: "Seconds.", schema: { type: "string" } } };
}

function addScope(operation: OperationObject, method: string, path: string): void {
  const needed = operation.security?.find((scheme) => "token" in scheme);
  if (!needed) return;
  const scope = scopeFor(method.toUpperCase(), path);
  needed.token = [scope];
  if (scope === "read") return;
  addProblem(operation, "scope-needed");
  operation.description = `${operation.description ?? ""} A token needs the \`${scope}\` scope.`.trim();
}

function addExamples({ operationId = "", requestBody, responses = {} }: OperationObject): void {
  const { request, status, response } = EXAMPLES[operationId] ?? {};
  const show = (part: RequestBodyObject | ResponseObject | undefined, example: unknown): void => {
    for (const media of Object.values(example === undefined ? {} : (part?.content ?? {})))
      media.example = example;
  };
  show(requestBody as RequestBodyObject | undefined, request);
  show(responses[status ?? ""], response);
  for (const { description, content } of Object.values<ResponseObject>(responses)) {
    const codes = Array.from(description.matchAll(/`([a-z-]+)`:/g), ([, code]) => [
      code,
      { $ref: `#/components/examples/${code}` },
    ]);
    if (content?.[PROBLEM]) content[PROBLEM].examples = Object.fromEntries(codes);
  }
}

/** What the routes say of themselves, and then what holds for them all. */
export function openApiDocument(app: OpenAPIHono<HttpEnv>): OpenAPIObject {
  const generated = app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "Gruppetto",
      version: "1",
      description: DESCRIPTION,
      license: { name: "MIT", url: "https://opensource.org/license/mit" },
    },
    servers: [{ url: "/" }],
  });
  // The document is copied, because routes share parts of their descriptions.
  const document: OpenAPIObject = JSON.parse(JSON.stringify(generated));
  for (const [path, methods] of Object.entries(document.paths ?? {})) {
    for (const [method, operation] of Object.entries<OperationObject>(
      methods as Record<string, OperationObject>,
    )) {
      addProblem(operation, "too-many-requests");
      addScope(operation, method, path);
      addExamples(operation);
    }
  }
  // The generator takes a webhook's name for a path.
  document.webhooks = Object.fromEntries(
    Object.entries(document.webhooks ?? {}).map(([name, item]) => [name.replace("/", ""), item]),
  );
  for (const { post } of Object.values(document.webhooks)) if (post) addExamples(post);
  const examples = Object.entries(PROBLEMS)
    .filter(([code]) => code !== "method-not-allowed")
    .map(([code, { status, title, help }]) => [
      code,
      { summary: title, value: { type: `/v1/problems/${code}`, title, status, detail: help } },
    ]);
  return { ...document, components: { ...document.components, examples: Object.fromEntries(examples) } };
}
