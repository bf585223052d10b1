type Json = Record<string, unknown>;

const partAt = (document: Json, path: readonly string[]): unknown =>
  path.reduce<unknown>((part, key) => (part as Json | undefined)?.[key], document);

/** A part of an OpenAPI document, with what each `$ref` names written in its place. One that leads back to itself stays. */
export function resolvedPart(document: Json, path: readonly string[]): unknown {
  const resolve = (part: unknown, within: string[]): unknown => {
    if (typeof part !== "object" || part === null) return part;
    if (Array.isArray(part)) return part.map((item) => resolve(item, within));
    const { $ref, ...beside } = part as Json;
    if (typeof $ref !== "string" || within.includes($ref))
      return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, resolve(value, within)]));
    const named = partAt(document, $ref.split("/").slice(1)) as Json;
    // Swagger UI takes a schema's name from `$$ref`.
    return resolve({ ...named, ...beside, $$ref: $ref }, [...within, $ref]);
  };
  return resolve(partAt(document, path), []);
}
