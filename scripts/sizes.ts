import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Failure } from "../cli/failure.ts";

interface Chunk {
  file: string;
  imports?: string[];
  css?: string[];
  assets?: string[];
}

const MOST_BYTES = { app: 90_000, widget: 25_000 };

/** Gzipped. The app is its page with all that the page loads unasked: scripts, styles and the typeface. */
export function measureSizes(site: string): Record<keyof typeof MOST_BYTES, number> {
  const manifest: Record<string, Chunk> = JSON.parse(
    readFileSync(join(site, ".vite", "manifest.json"), "utf8"),
  );
  const filesOf = (name: string): string[] => {
    const { file, imports = [], css = [], assets = [] } = manifest[name] ?? { file: name };
    return [file, ...css, ...assets, ...imports.flatMap(filesOf)];
  };
  const total = (files: string[]): number =>
    [...new Set(files)].reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);
  return { app: total(["index.html", "icon.svg", ...filesOf("index.html")]), widget: total(["widget.js"]) };
}

export function checkSizes(site: string): void {
  const sizes = measureSizes(site);
  for (const part of ["app", "widget"] as const) {
    if (sizes[part] > MOST_BYTES[part])
      throw new Failure(`The ${part} is ${sizes[part]} bytes gzipped, and may be ${MOST_BYTES[part]}.`);
  }
}
