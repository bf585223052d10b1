// Writes schema/openapi.json. The app is imported by URL to keep the Worker's types out of this folder's type check.
import { writeFileSync } from "node:fs";

const { app } = await import(new URL("../api/http/app.ts", import.meta.url).href);
const response = await app.request("/v1/openapi.json", {}, {});
if (!response.ok) throw new Error(`The app answered ${response.status}.`);
writeFileSync(
  new URL("../schema/openapi.json", import.meta.url),
  `${JSON.stringify(await response.json(), null, 2)}\n`,
);
