/** Logs a fault as one line of JSON. Give it ids, never tokens, addresses or hands. */
export function reportFault(what: string, error: unknown, ids: Record<string, string | number> = {}): void {
  const cause = error instanceof Error ? (error.stack ?? error.message) : String(error);
  console.error(JSON.stringify({ level: "error", what, ...ids, cause }));
}
