import { expect, test } from "vitest";
import spec from "../../../schema/openapi.json" with { type: "json" };
import { resolvedPart } from "../../../web/api-reference/references.ts";

test("a reference gives way to what it names, under the words beside it", () => {
  const document = {
    seat: { type: ["integer", "null"], description: "A seat." },
    move: { anyOf: [{ $ref: "#/seat", description: "Who moved." }] },
  };
  expect(resolvedPart(document, ["move"])).toEqual({
    anyOf: [{ type: ["integer", "null"], description: "Who moved.", $$ref: "#/seat" }],
  });
});

test("a schema that holds itself is written out once", () => {
  expect(resolvedPart({ list: { items: { $ref: "#/list" } } }, ["list", "items"])).toEqual({
    items: { $ref: "#/list" },
    $$ref: "#/list",
  });
});

test("no operation or webhook of the API is left with a reference", () => {
  for (const part of ["paths", "webhooks"])
    expect(JSON.stringify(resolvedPart(spec, [part])).match(/"\$ref":"[^"]*"/g)).toBeNull();
});
