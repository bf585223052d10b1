import { expect, test } from "vitest";
import { app } from "../api/http/app.ts";
import spec from "../schema/openapi.json";
import { operations, violations } from "./support/spec.ts";
import { flammeRougeGame } from "./support/table.ts";

test("schema/openapi.json is what the routes generate (`npm run generate` writes it)", async () => {
  expect(spec).toEqual(await (await app.request("/v1/openapi.json")).json());
});

test("every route of the API is in the document", () => {
  const served = app.routes
    .filter(({ method, path }) => method !== "ALL" && /^\/(v1\/|oembed)/.test(path))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, "{$1}")}`);
  expect(new Set(operations.map(({ method, path }) => `${method} ${path}`))).toEqual(new Set(served));
});

test("its types are real: a view with a wrong card or a stray field does not pass", () => {
  const view = flammeRougeGame().view(0);
  const withRider = (changes) => ({
    ...view,
    state: { ...view.state, riders: [{ ...view.state.riders[0], ...changes }] },
  });
  const passes = (value) => violations(["components", "schemas", "View"], value).length === 0;
  expect([view, withRider({ played: ["8"] }), withRider({ drawPile: [] })].map(passes)).toEqual([
    true,
    false,
    false,
  ]);
});
