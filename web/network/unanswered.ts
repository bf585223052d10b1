/** After this long, the same request again is taken to be a new one. */
const RETRY_MS = 10 * 60_000;

/** The `Idempotency-Key` of each POST that may have been carried out, though its answer never came. */
const unanswered = new Map<string, { key: string; at: number }>();

/** `randomUUID` is missing on a site without HTTPS. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Sends a request under a key. If no answer comes and she sends the same again, it gets the same key, and so happens once. */
export async function withKey<Answer>(
  request: string,
  send: (key: string) => Promise<Answer>,
  isUnanswered: (error: unknown) => boolean,
): Promise<Answer> {
  const before = unanswered.get(request);
  const key = before && Date.now() - before.at < RETRY_MS ? before.key : newKey();
  unanswered.delete(request);
  try {
    return await send(key);
  } catch (error) {
    if (isUnanswered(error)) unanswered.set(request, { key, at: Date.now() });
    throw error;
  }
}
