import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { every, except } from "hono/combine";
import { LIMITS } from "../../schema/limits.ts";
import { refuse } from "../rules/outcome.ts";
import { Refused } from "./problem.ts";

/** The errors that any route with a body can give. */
export const BODY_PROBLEMS = [
  "malformed-json",
  "body-too-large",
  "unsupported-media-type",
  "invalid-input",
] as const;

/** `curl -d` labels its body as a form unless told otherwise, so that label is read as JSON too. */
const READ_AS_JSON = /^(application\/(json|[\w.-]+\+json|x-www-form-urlencoded))?\s*(;|$)/i;

/** Refuses on the stated length without reading, or else as soon as the limit is passed. */
const limitBody: MiddlewareHandler = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError() {
    throw new Refused(refuse("body-too-large", `A body has at most ${LIMITS.bodyBytes} bytes.`, "body"));
  },
});

const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

function checkedJson(bytes: ArrayBuffer): string {
  let text: string;
  try {
    text = UTF8.decode(bytes).trim() || "{}";
  } catch {
    throw new Refused(refuse("malformed-json", "The text is not UTF-8.", "body"));
  }
  try {
    JSON.parse(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new Refused(refuse("malformed-json", `The JSON is broken: ${cause}.`, "body"));
  }
  return text;
}

/** Hands the routes well-formed, well-labelled JSON, or says what is wrong with it. No body counts as `{}`. */
const readJson: MiddlewareHandler = async (c, next) => {
  const { raw } = c.req;
  const type = raw.headers.get("content-type") ?? "";
  const bytes = await raw.arrayBuffer();
  if (bytes.byteLength > 0 && !READ_AS_JSON.test(type)) {
    throw new Refused(
      refuse("unsupported-media-type", `Send application/json, not ${type}.`, "Content-Type"),
    );
  }
  const headers = new Headers(raw.headers);
  headers.set("content-type", "application/json");
  c.req.raw = new Request(raw.url, { method: raw.method, headers, body: checkedJson(bytes) });
  await next();
};

/** It takes a raw message, and has a limit of its own. */
export const INBOUND_MAIL = "/v1/mail/inbound";

export const readBody: MiddlewareHandler = except(
  ({ req }) => !["POST", "PATCH"].includes(req.method) || req.path === INBOUND_MAIL,
  every(
    limitBody,
    except(({ req }) => !req.path.startsWith("/v1/"), readJson),
  ),
);
