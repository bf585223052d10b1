import { untrack } from "solid-js";
import { ApiError, type ApiRequest, type ApiResponse, send } from "../../client/transport.ts";
import type { Session } from "../../schema/api/player.ts";
import type { Problem } from "../../schema/api/problem.ts";
import { dropSession, keepSession, session } from "../storage/session.ts";

const TIMEOUT_MS = 20_000;

/** A request that failed, with a message for the player. The status is 0 if the server was not reached. */
export class RequestFailure extends Error {
  readonly status: number;
  /** The kind of problem, such as `wrong-status`. */
  readonly code: string | null;
  /** The fields at fault, if the server named any. */
  readonly errors: NonNullable<Problem["errors"]>;

  constructor(problem: Problem | null) {
    super(problem ? explain(problem) : "The server cannot be reached.");
    this.status = problem?.status ?? 0;
    this.code = problem?.type.split("/").at(-1) ?? null;
    this.errors = problem?.errors ?? [];
  }
}

function explain({ type, status, detail, errors }: Problem): string {
  if (type.endsWith("/unauthenticated")) return "You are signed out on this device. Sign in to go on.";
  if (type === "about:blank") return `The server answered with status ${status}.`;
  return errors?.map((error) => error.message).join(" ") ?? detail;
}

/** Sends as the player who is signed in. A token that the server does not know is passed over for the next, if any. */
async function sendInSession<Answer>(request: ApiRequest): Promise<ApiResponse<Answer>> {
  const token = untrack(session)?.token;
  try {
    return await send({ origin: "", token, timeoutMs: TIMEOUT_MS }, request);
  } catch (error) {
    const problem = error instanceof ApiError ? error.problem : null;
    if (token && problem?.status === 401 && !problem.type.endsWith("link-spent")) {
      dropSession(token);
      // What she asked of one account must not be done to another.
      const { method, path } = request;
      if (method === "GET" || (method === "POST" && (untrack(session) || path.startsWith("/sign-in-links"))))
        return sendInSession(request);
    }
    throw new RequestFailure(problem);
  }
}

export async function request<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  return (await sendInSession<Answer>({ method, path, body })).body;
}

/** Ends a session that this browser will not use again, so that it leaves her list of devices. */
export async function discardSession({ token }: Session): Promise<void> {
  const signOut = { method: "DELETE", path: "/sessions/current" };
  await send({ origin: "", token, timeoutMs: TIMEOUT_MS }, signOut).catch(() => null);
}

export const get = <Answer>(path: string): Promise<Answer> => request("GET", path);

/** Asks with no token, whoever is signed in. */
export async function getAsStranger<Answer>(path: string): Promise<Answer> {
  try {
    return (await send<Answer>({ origin: "", timeoutMs: TIMEOUT_MS }, { method: "GET", path })).body;
  } catch (error) {
    throw new RequestFailure(error instanceof ApiError ? error.problem : null);
  }
}

/** For an answer that is not JSON. */
export const getText = async (path: string): Promise<string> =>
  (await sendInSession<string>({ method: "GET", path, asText: true })).body;

/** Whether a request that failed may have been carried out all the same, and may pass if it is sent again. */
export const isUnanswered = (error: unknown): error is RequestFailure =>
  error instanceof RequestFailure && (error.status === 0 || error.status >= 500);

export const post = <Answer>(path: string, body: object = {}): Promise<Answer> => request("POST", path, body);

/** `randomUUID` is missing on a site without HTTPS. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** For the routes that take an `Idempotency-Key`. However often it is sent under one key, it happens once. */
export async function postOnce<Answer>(path: string, body: object, key: string): Promise<Answer> {
  return (await sendInSession<Answer>({ method: "POST", path, body, headers: { "idempotency-key": key } }))
    .body;
}

/** Null if the answer would be the one that `etag` came with. */
export async function getChanged<Answer>(
  path: string,
  etag: string | null,
): Promise<ApiResponse<Answer> | null> {
  const response = await sendInSession<Answer>({ method: "GET", path, etag });
  return response.status === 304 ? null : response;
}

/** Makes a check of an address that calls `onChange` only when its answer has changed. */
export function watch<Answer>(path: string, onChange: (answer: Answer) => void): () => Promise<void> {
  let etag: string | null = null;
  return async () => {
    const changed = await getChanged<Answer>(path, etag);
    if (changed) onChange(changed.body);
    etag = changed ? changed.etag : etag;
  };
}

/** Makes the visitor a player, under the name in the form, unless she is one already. */
export async function signUp(form: FormData): Promise<void> {
  const name = String(form.get("name")).trim() || `Rider ${1 + Math.floor(Math.random() * 199)}`;
  if (!session()) keepSession(await post<Session>("/players", { name }));
}
