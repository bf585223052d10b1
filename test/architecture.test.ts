import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CONTRACTS } from "../schema/rulesets.ts";
import { findCycle, importsIn, SOURCES } from "./support/imports.ts";

// What docs/architecture.md says of imports and of naming a ruleset.

const PURE = ["api/platform/outcome.ts", "api/platform/time.ts", "schema/", "@noble/hashes/"];
const STORING = ["api/platform/", "schema/", "drizzle-orm", "node:"];
const BELOW_MAIL = ["api/rulesets/", "api/engine/", "board/"];

/** What each folder may import besides itself, as the start of a path or of a package's name. */
const MAY_IMPORT = {
  "api/index.ts": ["api/http/", "api/objects/", "api/platform/"],
  "api/http/": [
    "api/objects/",
    "api/mail/",
    ...BELOW_MAIL,
    "api/platform/",
    "schema/",
    "hono",
    "@hono/",
    "zod",
    "openapi3-ts/",
    "ipaddr.js",
    "postal-mime",
    "csv-stringify/",
    "ical-generator",
    "@resvg/",
    "@fontsource/",
  ],
  "api/objects/": [
    "api/mail/",
    ...BELOW_MAIL,
    ...STORING,
    "migrations/",
    "cloudflare:workers",
    "ipaddr.js",
    "openskill",
    "temporal-polyfill",
  ],
  "api/mail/": [...BELOW_MAIL, ...STORING, "fastest-levenshtein", "htmlparser2", "nodemailer", "postal-mime"],
  "api/rulesets/": ["api/engine/", "board/", ...PURE, "zod"],
  "api/engine/": PURE,
  "api/platform/": ["schema/", "drizzle-orm", "@noble/hashes/"],
  "board/": ["schema/"],
  "schema/": ["zod", "drizzle-orm"],
  "client/": ["schema/"],
  "web/": ["client/", "board/", "schema/", "docs/", "solid-js", "@solidjs/", "swagger-ui-dist"],
  "cli/": [
    "api/rulesets/",
    "api/engine/",
    "api/platform/outcome.ts",
    "client/",
    "schema/",
    "package.json",
    "node:",
    "node-sqlite3-wasm",
    "zod",
  ],
};

const sourcesIn = (...folders) =>
  SOURCES.filter(({ path }) => folders.some((folder) => path.startsWith(folder)));

/** Each import from these folders that passes the test, as "file imports target". */
const importsFrom = (folders, test) =>
  sourcesIn(...folders).flatMap(({ path, imports }) =>
    imports.filter(({ target }) => test(target, path)).map(({ target }) => `${path} imports ${target}`),
  );

test("every source file is in a folder that has a rule", () => {
  expect(sourcesIn(...Object.keys(MAY_IMPORT))).toEqual(SOURCES);
});

test.each(Object.entries(MAY_IMPORT))("%s imports only what lies below it", (folder, below) => {
  const isAllowed = (target) => [folder, ...below].some((start) => target.startsWith(start));
  expect(importsFrom([folder], isAllowed)).not.toEqual([]);
  expect(importsFrom([folder], (target) => !isAllowed(target))).toEqual([]);
});

test("only objects, mail and the platform know the tables", () => {
  const others = Object.keys(MAY_IMPORT).filter((folder) => !/objects|mail|platform|schema/.test(folder));
  expect(importsFrom(others, (target) => target.startsWith("schema/tables/"))).toEqual([]);
});

test("no object imports another's class", () => {
  expect(importsFrom(["api/objects/"], (target) => /^api\/objects\/(\w+)\/\1\.ts$/.test(target))).toEqual([]);
});

test("a ruleset's rules import neither its bots, its mail nor the board", () => {
  const isAbove = (target, path) => path.includes("/rules/") && /\/bots\/|mail|^board\//.test(target);
  expect(importsFrom(["api/rulesets/"], isAbove)).toEqual([]);
});

test("there is no import cycle at run time", () => {
  expect(findCycle(SOURCES, ({ atRunTime }) => atRunTime)).toBeNull();
});

test("the server has no cycle even of types", () => {
  expect(findCycle(sourcesIn("api/", "board/", "schema/"), () => true)).toBeNull();
});

test("every form of import is seen, and a cycle through them is found", () => {
  const files = {
    "a.ts": 'import {\n  type B,\n  b,\n} from "./b.ts";',
    "b.ts": 'export { c } from "./c.ts";',
    "c.ts": 'import "./d.ts";',
    "d.ts": 'import type { C } from "./c.ts";\nconst load = () => import("./a.ts");',
  };
  const sources = Object.entries(files).map(([path, text]) => ({ path, imports: importsIn(path, text) }));
  expect(findCycle(sources, ({ atRunTime }) => atRunTime)).toEqual(["a.ts", "b.ts", "c.ts", "d.ts", "a.ts"]);
  expect(findCycle(sources, () => true)).toEqual(["c.ts", "d.ts", "c.ts"]);
});

test("the engine, the rulesets and the board read no clock and no outside randomness", () => {
  const impure = sourcesIn("api/engine/", "api/rulesets/", "board/").filter(({ text }) =>
    /Math\.random|Date\.now|new Date|performance\.|crypto\.|randomBytes|fetch\(|console\./.test(text),
  );
  expect(impure.map(({ path }) => path)).toEqual([]);
});

test("the app and the widget send every request through the client", () => {
  expect(
    sourcesIn("web/")
      .filter(({ text }) => /(?<![#\w])fetch\(/.test(text))
      .map(({ path }) => path),
  ).toEqual([]);
});

const REGISTRIES = [
  "api/rulesets/registry.ts",
  "board/rulesets.ts",
  "schema/ruleset-levels.ts",
  "schema/rulesets.ts",
  "web/new-race/rulesets.ts",
  "web/rulesets.ts",
];

test.each(Object.keys(CONTRACTS))("outside its own folders, only the registries name %s", (id) => {
  const outside = SOURCES.filter(({ path }) => !path.includes(`/${id}/`) && !REGISTRIES.includes(path));
  expect(
    outside.filter(({ text }) => new RegExp(`["/]${id}["/]`).test(text)).map(({ path }) => path),
  ).toEqual([]);
});

test("the schema and the server name no ruleset's title or own bots either", () => {
  const shared = sourcesIn("schema/", "api/").filter(
    ({ path }) => !Object.keys(CONTRACTS).some((id) => path.includes(`/${id}/`)),
  );
  expect(
    shared.filter(({ text }) => /Flamme Rouge|\btour\.'s|peloton|muscle/i.test(text)).map(({ path }) => path),
  ).toEqual([]);
});

test.each(["architecture", "developing"])("every path in docs/%s.md is there", (page) => {
  const named = readFileSync(`docs/${page}.md`, "utf8").matchAll(
    /(?<![\w/])(?:\.\.\/)?((?:api|board|cli|client|schema|web)\/[\w./-]*(?:\.tsx?|\/))(?=[`)])/g,
  );
  const paths = Array.from(named, ([, path]) => path).filter((path) => !/[A-Z]{2}|public/.test(path));
  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter((path) => !SOURCES.some((source) => source.path.startsWith(path)))).toEqual([]);
});
