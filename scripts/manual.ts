import { Marked } from "marked";
import type { Plugin } from "vite";

/** The pages of docs/ that the site shows, and where. */
const ADDRESSES = [
  [/^api\.md/, "/docs"],
  [/^([a-z-]+?)(?:-orders)?\.md/, "/manual/$1"],
] as const;

const slugOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function renderer(shown: RegExp): Marked {
  return new Marked({
    renderer: {
      heading({ tokens, depth, text }) {
        return `<h${depth} id="${slugOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        if (/^(#|https:)/.test(href)) return `<a href="${href}">${text}</a>`;
        const [pattern, address] = ADDRESSES.find(([one]) => one.test(href)) ?? [];
        return pattern && address && shown.test(href)
          ? `<a rel="external" href="${href.replace(pattern, address)}">${text}</a>`
          : text;
      },
    },
    // What scrolls must be reachable by keyboard.
    hooks: { postprocess: (html) => html.replace(/<(pre|table)>/g, '<$1 tabindex="0">') },
  });
}

/** Imports a page of docs/ as HTML, so that the rules in the app are the manual's. Its part for programmers is left out. */
export function manual(): Plugin {
  const marked = renderer(/^(api|flamme-rouge|tour|tour-orders|mail|clocks|embedding)\.md/);
  return {
    name: "manual",
    transform(markdown, id) {
      if (!id.endsWith(".md")) return null;
      const [kept = ""] = markdown.split(/^## (?:In the API|How often people are asked)$/m);
      return `export default ${JSON.stringify(marked.parse(kept))};`;
    },
  };
}
