import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // `npm test` does not pick up this ending.
    include: ["test/firefox/*.firefox.ts"],
    globalSetup: "test/firefox/installed.ts",
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
  },
});
