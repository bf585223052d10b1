import type { ApiRequest } from "./transport.ts";

export interface CallOptions extends Pick<ApiRequest, "body" | "headers"> {
  /** Whether the request is safe to send again when it may have arrived. By default only a GET is. */
  repeatable?: boolean;
}

/** Whatever can call a route, by its path after `/v1`. */
export interface Caller {
  call<Answer>(method: string, path: string, options?: CallOptions): Promise<Answer>;
}

/** The server acts only once on requests with the same key, which makes a POST safe to repeat. */
export const withIdempotencyKey = (body: object): CallOptions => ({
  body,
  headers: { "idempotency-key": crypto.randomUUID() },
  repeatable: true,
});
