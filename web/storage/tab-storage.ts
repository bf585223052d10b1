/** What this tab remembers through a reload, as when the browser has discarded it to save memory. */
export function recallInTab<Value>(key: string): Value | null {
  try {
    return JSON.parse(sessionStorage.getItem(`gruppetto.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets the key. A discarded tab gets no warning, so call this on each change. */
export function rememberInTab(key: string, value: unknown): void {
  try {
    if (value === null) sessionStorage.removeItem(`gruppetto.${key}`);
    else sessionStorage.setItem(`gruppetto.${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn(`This tab would not store "${key}".`, error);
  }
}
