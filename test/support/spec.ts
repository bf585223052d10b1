import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect } from "vitest";
import spec from "../../schema/openapi.json" with { type: "json" };

/** Closes every object, so that a field which the document does not mention is a failure too. */
const closed = JSON.parse(JSON.stringify(spec), (_, value) =>
  value?.properties && value.type && !("additionalProperties" in value)
    ? { ...value, additionalProperties: false }
    : value,
);

// Compiling the validators costs more than running them, so it is kept plain.
const ajv = addFormats(new Ajv2020({ strict: false, inlineRefs: false, code: { optimize: false } }));
ajv.addSchema(closed, "spec");

export const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    method: method.toUpperCase(),
    path,
    pattern: new RegExp(`^${path.replace(/{\w+}/g, "[^/]+")}$`),
  })),
);

export function violations(pointer, value) {
  const validate = ajv.getSchema(
    `spec#/${pointer.map((key) => encodeURIComponent(key.replaceAll("/", "~1"))).join("/")}`,
  );
  return validate(value) ? [] : validate.errors;
}

/** Fails unless the OpenAPI document allows this answer: its status, its media type and its body. */
export function expectDocumented(method, url, { status, headers, body }) {
  const type = headers.get("content-type")?.split(";")[0];
  const operation = operations.find((one) => one.method === method && one.pattern.test(url.split("?")[0]));
  if (status >= 400) expect([type, body.status]).toEqual(["application/problem+json", status]);
  if (!operation) return expect(violations(["components", "schemas", "Problem"], body)).toEqual([]);

  const documented = operation.responses[status];
  expect(documented, `${method} ${url} gave ${status}: ${body?.detail}`).toBeDefined();
  expect(Object.keys(documented.content ?? {})).toEqual(type ? [type] : []);
  if (status >= 400) expect(documented.description).toContain(`\`${body.type.split("/").at(-1)}\``);
  if (!type) return;
  const pointer = [
    "paths",
    operation.path,
    method.toLowerCase(),
    "responses",
    String(status),
    "content",
    type,
    "schema",
  ];
  expect(violations(pointer, body)).toEqual([]);
}

/** A game's route, with the query that it cannot do without. */
export const withQuery = (path) => (/\/(advice|past-view)$/.test(path) ? `${path}?decision=0-any` : path);
