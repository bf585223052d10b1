import { readFileSync } from "node:fs";
import solid from "@solidjs/vite-plugin";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { manual } from "./scripts/manual.ts";

const APP: UserConfig["build"] = {
  emptyOutDir: true,
  manifest: true,
  // No lazy page is deep enough to gain from preloading, and its table would add to the first load.
  modulePreload: false,
  // The content security policy allows no data: addresses.
  assetsInlineLimit: 0,
  rolldownOptions: { input: ["web/index.html", "web/docs.html"] },
};

const WIDGET: UserConfig["build"] = {
  emptyOutDir: false,
  copyPublicDir: false,
  lib: { entry: "widget/widget.ts", formats: ["iife"], name: "gruppetto", fileName: () => "widget.js" },
};

/** The server's own pages name these files, so they have no hash. The typeface keeps its hash, and is the app's own file. */
const SERVER_PAGES: UserConfig["build"] = {
  emptyOutDir: false,
  copyPublicDir: false,
  modulePreload: false,
  assetsInlineLimit: 0,
  rolldownOptions: {
    input: { "server-pages": "web/server-pages/main.ts" },
    output: {
      entryFileNames: "[name].js",
      assetFileNames: ({ names }) =>
        names[0]?.endsWith(".css") ? "[name][extname]" : "assets/[name]-[hash][extname]",
    },
  },
};

/** node-sqlite3-wasm reads its WebAssembly from the folder that it runs in. Its licence goes with it. */
const SQLITE_FILES: Plugin = {
  name: "sqlite-files",
  generateBundle() {
    for (const [fileName, path] of Object.entries({
      "node-sqlite3-wasm.wasm": "dist/node-sqlite3-wasm.wasm",
      "node-sqlite3-wasm.LICENSE": "LICENSE",
    }))
      this.emitFile({
        type: "asset",
        fileName,
        source: readFileSync(`node_modules/node-sqlite3-wasm/${path}`),
      });
  },
};

/** It runs on Node 20, with nothing installed beside it but workerd. */
const CLI: UserConfig = {
  ssr: { noExternal: true },
  plugins: [SQLITE_FILES],
  define: { __dirname: "import.meta.dirname" },
  build: {
    ssr: "cli/main.ts",
    ssrEmitAssets: true,
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: { output: { chunkFileNames: "[name].js" } },
  },
};

export default defineConfig(({ mode }) =>
  mode === "cli"
    ? CLI
    : {
        root: "web",
        plugins: [solid(), manual()],
        build: {
          outDir: "../dist/web",
          target: "es2024",
          cssTarget: ["chrome123", "firefox120", "safari17.5"],
          ...({ widget: WIDGET, "server-pages": SERVER_PAGES }[mode] ?? APP),
        },
      },
);
