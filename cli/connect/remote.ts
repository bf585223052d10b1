import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, type ApiRequest, type ApiResponse, send } from "../../client/transport.ts";
import { Failure, messageOf } from "../failure.ts";
import { warn } from "./log.ts";

const TIMEOUT_MS = 30_000;
const LONGEST_RETRY_AFTER_S = 86_400;

export const isProblem = (error: unknown, code: string): error is ApiError =>
  error instanceof ApiError && String(error.problem.type).endsWith(`/${code}`);

/** Whether the server understood a request and will never grant it. Anything else is worth trying again. */
export const isFinal = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.problem.status < 500 && ![408, 429].includes(error.problem.status);

/** The wait that the server asked for, or 0. */
export const retryAfterMs = (error: unknown): number =>
  error instanceof ApiError ? 1000 * Math.min(error.retryAfter ?? 0, LONGEST_RETRY_AFTER_S) : 0;

/** `fetch` says only that it failed, and keeps the reason in the error's cause. */
export function causeOf(error: unknown): string {
  const { cause = error }: { cause?: unknown } = Object(error);
  return (messageOf(cause) || String(Object(cause).code)).replace(/\.?\s*$/, ".");
}

/** The API of one server, as one account. Each request is sent once, and none before a `Retry-After` has passed. */
export class Remote {
  readonly origin: string;
  readonly #token: string;
  #quietUntil = 0;

  constructor(origin: string, token: string) {
    this.origin = origin;
    this.#token = token;
  }

  get<Body>(path: string, etag?: string | null): Promise<ApiResponse<Body>> {
    return this.#send({ method: "GET", path, etag });
  }

  /** With `ownLimit`, a `Retry-After` is taken to be about this route alone, and is left to the caller. */
  async post<Body>(path: string, body: object = {}, { ownLimit = false } = {}): Promise<Body> {
    return (await this.#send<Body>({ method: "POST", path, body }, ownLimit)).body;
  }

  /** Throws a `Failure` if the token will not do, as no retry can mend that. */
  async #send<Body>(request: ApiRequest, ownLimit = false): Promise<ApiResponse<Body>> {
    while (performance.now() < this.#quietUntil) await sleep(this.#quietUntil - performance.now());
    try {
      return await send<Body>({ origin: this.origin, token: this.#token, timeoutMs: TIMEOUT_MS }, request);
    } catch (error) {
      if (error instanceof ApiError && error.problem.status === 401)
        throw new Failure(
          `${this.origin} does not accept the token. It may be mistyped, revoked, or from another server.`,
        );
      if (isProblem(error, "scope-needed"))
        throw new Failure('The token may not play. Make one with the scope "play".');
      const waitMs = ownLimit ? 0 : retryAfterMs(error);
      if (waitMs > 0) {
        if (performance.now() >= this.#quietUntil)
          warn(`The server asks for a wait of ${Math.ceil(waitMs / 1000)} s.`);
        this.#quietUntil = Math.max(this.#quietUntil, performance.now() + waitMs);
      }
      throw error;
    }
  }
}
