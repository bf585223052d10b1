import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Marked } from "marked";
import type { Plugin } from "vite";
import { summaryPictures as flammeRougePictures } from "../board/flamme-rouge/summary.ts";
import type { Markup } from "../board/markup.ts";
import { summaryPictures as tourPictures } from "../board/tour/summary.ts";

/** The pages of docs/ that the site shows, and where. Pages with one address are shown one after the other. */
export const ADDRESSES: Readonly<Record<string, string>> = {
  "api.md": "/docs",
  "flamme-rouge.md": "/manual/flamme-rouge",
  "tour.md": "/manual/tour",
  "tour-orders.md": "/manual/tour",
  "mail.md": "/manual/mail",
  "clocks.md": "/manual/clocks",
  "clubs.md": "/manual/clubs",
  "ratings.md": "/manual/ratings",
  "coach.md": "/manual/coach",
  "daily.md": "/manual/daily",
  "programs.md": "/manual/programs",
  "profiles.md": "/manual/profiles",
  "embedding.md": "/manual/embedding",
};

/** A list item that ends in `<!-- picture: NAME -->` is shown beside that picture of its page's. */
const PICTURES: Readonly<Record<string, () => Record<string, Markup>>> = {
  "flamme-rouge.md": flammeRougePictures,
  "tour.md": tourPictures,
};

function withPictures(html: string, file: string): string {
  const pictures = PICTURES[file]?.() ?? {};
  return html.replace(/<li>(.*?) *<!-- picture: (\S+) --><\/li>/g, (_, words: string, name: string) => {
    const picture = pictures[name];
    if (!picture)
      throw new Error(`docs/${file} asks for the picture "${name}", which the board does not draw.`);
    return `<li class="pictured">${picture.markup}<span>${words}</span></li>`;
  });
}

/** From the first of these headings on, a page is for programmers, and the site leaves it out. */
const FOR_PROGRAMMERS = /^## (?:In the API|How well plans do)$/m;

function shownPartOf(file: string): string {
  return readFileSync(new URL(`../docs/${file}`, import.meta.url), "utf8").split(FOR_PROGRAMMERS)[0] ?? "";
}

const slugOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const anchorsOf = (file: string): string[] =>
  Array.from(shownPartOf(file).matchAll(/^#+ (.+)$/gm), ([, heading = ""]) => slugOf(heading));

/** Where a link in one of the pages leads on the site. Null if the site does not show what it names. */
function siteLinkOf(href: string, from: string): string | null {
  if (href.startsWith("https:")) return href;
  const [path, named] = href.split("#");
  const file = path || from;
  const address = ADDRESSES[file];
  if (!address) return null;
  // A page may be the second at its address, so a link to the whole of it goes to its title.
  const anchors = anchorsOf(file);
  const anchor = named ?? anchors[0] ?? "";
  if (!anchors.includes(anchor)) return null;
  return `${address === ADDRESSES[from] ? "" : address}#${anchor}`;
}

/** A page of docs/ as the site shows it. */
export function renderPage(file: string): string {
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth, text }) {
        return `<h${depth} id="${slugOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        const link = siteLinkOf(href, file);
        return link ? `<a ${link.startsWith("/") ? 'rel="external" ' : ""}href="${link}">${text}</a>` : text;
      },
    },
    // What scrolls must be reachable by keyboard.
    hooks: { postprocess: (html) => html.replace(/<(pre|table)>/g, '<$1 tabindex="0">') },
  });
  return withPictures(marked.parse(shownPartOf(file), { async: false }), file);
}

/** Imports a page of docs/ as HTML, so that the rules in the app are the manual's. */
export function manual(): Plugin {
  return {
    name: "manual",
    transform: (_, id) =>
      id.endsWith(".md") ? `export default ${JSON.stringify(renderPage(basename(id)))};` : null,
  };
}
