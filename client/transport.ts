import type { Problem } from "../schema/api/problem.ts";

// One request, sent once. The typed client, the app and the widget all send through this file.

/** The server refused a request. `problem.type` says which way. */
export class ApiError extends Error {
  readonly problem: Problem;
  /** The seconds that the server asked the caller to wait, if it asked. */
  readonly retryAfter: number | null;

  constructor(problem: Problem, retryAfter: number | null = null) {
    super(problem.detail);
    this.problem = problem;
    this.retryAfter = retryAfter;
  }
}

export interface Connection {
  /** The site's origin, or "" in a page that the site served. */
  origin: string;
  token?: string;
  /** A request fails once the server has been silent for this long. A download may take longer while data keeps coming. */
  timeoutMs: number;
  /** With "omit", a browser sends no cookies. */
  credentials?: "omit";
}

export interface ApiRequest {
  method: string;
  /** The path after `/v1`. */
  path: string;
  body?: object;
  headers?: Record<string, string>;
  /** The ETag of an earlier response. The status is 304 if nothing has changed since. */
  etag?: string | null;
  /** Gives the body as it came, for an answer that is not JSON. */
  asText?: boolean;
}

export interface ApiResponse<Body> {
  status: number;
  etag: string | null;
  /** The parsed JSON, or null if the response has no body. */
  body: Body;
}

async function readText(response: Response, onData: () => void): Promise<string> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (;;) {
    onData();
    const chunk = await reader?.read();
    if (!chunk || chunk.done) return text + decoder.decode();
    text += decoder.decode(chunk.value, { stream: true });
  }
}

/** A `Retry-After` is seconds, or from a proxy perhaps a date. */
function secondsIn(retryAfter: string | null): number | null {
  const seconds = retryAfter ? Number(retryAfter) : Number.NaN;
  const wait = Number.isNaN(seconds) ? (Date.parse(retryAfter ?? "") - Date.now()) / 1000 : seconds;
  return Number.isNaN(wait) ? null : Math.max(0, wait);
}

function refusalOf({ status, statusText, headers }: Response, text: string): ApiError {
  const problem = {
    type: "about:blank",
    status,
    title: statusText,
    detail: `The server answered ${status}.`,
  };
  try {
    Object.assign(problem, JSON.parse(text), { status });
  } catch {
    // A proxy's error page is not JSON, so its status is all that is known.
  }
  return new ApiError(problem, secondsIn(headers.get("retry-after")));
}

/**
 * Throws an `ApiError` if the server refuses the request, and `fetch`'s own error if no whole response arrives.
 * A GET with no token and no ETag sets no header, so from another origin it needs no preflight.
 */
export async function send<Body>(
  { origin, token, timeoutMs, credentials }: Connection,
  { method, path, body, headers, etag, asText }: ApiRequest,
): Promise<ApiResponse<Body>> {
  const timeout = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restartTimer = (): void => {
    clearTimeout(timer);
    timer = setTimeout(
      () => timeout.abort(new DOMException("The server went silent.", "TimeoutError")),
      timeoutMs,
    );
  };
  try {
    restartTimer();
    const response = await fetch(`${origin}/v1${path}`, {
      method,
      headers: {
        ...(method !== "GET" && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(etag && { "if-none-match": etag }),
        ...headers,
      },
      body: JSON.stringify(body),
      credentials,
      signal: timeout.signal,
    });
    const text = await readText(response, restartTimer);
    if (response.status >= 400) throw refusalOf(response, text);
    return {
      status: response.status,
      etag: response.headers.get("etag"),
      body: asText ? text : JSON.parse(text || "null"),
    };
  } finally {
    clearTimeout(timer);
  }
}
