import font from "@fontsource/barlow-condensed/files/barlow-condensed-latin-700-normal.woff2";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import renderer from "@resvg/resvg-wasm/index_bg.wasm";

let ready: Promise<void> | undefined;

export async function renderPng(svg: string): Promise<Uint8Array> {
  ready ??= initWasm(renderer);
  await ready;
  const resvg = new Resvg(svg, { font: { fontBuffers: [new Uint8Array(font)] } });
  const image = resvg.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    resvg.free();
  }
}
