const sessions = new WeakMap();

/**
 * Like `page.evaluate`, for a script that waits while the page is busy. Chromium holds an awaited promise weakly,
 * and fails the call if it is collected between settling and being reported, so here the page keeps hold of it.
 */
export async function inPage(page, script, ...args) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  const call =
    typeof script === "string"
      ? script
      : `(window.awaited ??= [])[awaited.length] = (${script})(...${JSON.stringify(args)})`;
  const { result, exceptionDetails } = await (await sessions.get(page)).send("Runtime.evaluate", {
    expression: call,
    awaitPromise: true,
    returnByValue: true,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return result.value;
}
