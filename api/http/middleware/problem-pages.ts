import type { MiddlewareHandler } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Problem } from "../../../schema/api/problem.ts";
import { page } from "../pages/page.ts";
import { PROBLEM_TYPE } from "../problem.ts";
import type { HttpEnv } from "../router.ts";

const API_PATH = /^\/(v1|oembed|openapi\.json)(\/|$)/;

/** A title and an explanation, where the API's own are meant for a programmer. */
const PLAIN_WORDS: Readonly<Partial<Record<number, readonly [string, string]>>> = {
  404: ["Off course", "There is no such page. If you followed a link, it may have been cut short."],
  405: [
    "Off course",
    "This address cannot be opened that way. Go back, or open the link in your mail again.",
  ],
  408: ["Nothing arrived", "Your connection broke off, and nothing was done. Go back, and send it again."],
  413: ["That is too long", "Nothing was done. Go back, shorten what you wrote, and send it again."],
};

/** Outside the API, a browser is shown any problem as a page with a way on. */
export const problemPages: MiddlewareHandler<HttpEnv> = async (c, next) => {
  await next();
  if (c.res.status < 400 || c.res.headers.get("content-type") !== PROBLEM_TYPE) return;
  if (API_PATH.test(c.req.path) || !c.req.header("accept")?.includes("text/html")) return;
  const { status, title, detail } = await c.res.json<Problem & { status: ContentfulStatusCode }>();
  const [heading, text] = PLAIN_WORDS[status] ?? [title, detail];
  const mayPass = c.req.method === "GET" && (status === 429 || status >= 500);
  const links = [
    ...(mayPass ? [{ label: "Try again", url: "" }] : []),
    { label: "Go to your races", url: "/" },
  ];
  c.res = page(c, heading, [{ text }, { links }], status);
};
