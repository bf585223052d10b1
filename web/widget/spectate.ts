import { ApiError, type ApiResponse, send } from "../../client/transport.ts";

const TIMEOUT_MS = 20_000;

/** Sends no token, cookie or ETag, so another origin needs no preflight. Null if the thing is private or does not exist. */
export const spectate = <Body>(site: string, path: string): Promise<ApiResponse<Body> | null> =>
  send<Body>({ origin: site, timeoutMs: TIMEOUT_MS, credentials: "omit" }, { method: "GET", path }).catch(
    (error) => (error instanceof ApiError && error.problem.status === 404 ? null : Promise.reject(error)),
  );
