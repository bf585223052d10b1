import "swagger-ui-dist/swagger-ui.css";
import "./reference.css";
import bundle from "swagger-ui-dist/swagger-ui-bundle.js?url";
import guide from "../../docs/api.md";
import { resolvedPart } from "./references.ts";

declare const SwaggerUIBundle: (options: object) => void;

document.getElementById("guide")?.insertAdjacentHTML("beforeend", guide);

/** Swagger UI's own resolver for OpenAPI 3.1 freezes the page for many seconds on a document of this size. */
const QUICK_RESOLVER = {
  fn: {
    resolveSubtree: async (...part: Parameters<typeof resolvedPart>) => ({
      spec: resolvedPart(...part),
      errors: [],
    }),
  },
};

// Swagger UI comes ready-built, so it is copied as it is and not bundled again.
const script = document.createElement("script");
script.src = bundle;
script.onload = () =>
  SwaggerUIBundle({
    url: "/v1/openapi.json",
    dom_id: "#reference",
    validatorUrl: null,
    plugins: [QUICK_RESOLVER],
  });
document.head.append(script);
