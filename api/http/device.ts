// Most browsers name others in their User-Agent too, so in each list the first match counts.

const BROWSERS = [
  ["Edge", /Edg(A|iOS)?\//],
  ["Opera", /OPR\/|OPT\//],
  ["Samsung Internet", /SamsungBrowser\//],
  ["Firefox", /Firefox\/|FxiOS\//],
  ["Chrome", /Chrome\/|CriOS\//],
  ["Safari", /Safari\//],
  ["A browser", /^Mozilla\//],
] as const;

const SYSTEMS = [
  ["iPhone", /iPhone/],
  ["iPad", /iPad/],
  ["Android", /Android/],
  ["ChromeOS", /CrOS/],
  ["Windows", /Windows/],
  ["Mac", /Macintosh/],
  ["Linux", /Linux/],
] as const;

/** Names a browser and its system, in words of our own and never the caller's. Null for a program. */
export function deviceOf(userAgent = ""): string | null {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (names) => names.find(([, mark]) => mark.test(userAgent))?.[0],
  );
  if (!browser) return null;
  return system ? `${browser} on ${system}` : browser;
}
