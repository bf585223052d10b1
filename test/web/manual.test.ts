import { expect, test } from "vitest";
import { ADDRESSES, renderPage } from "../../scripts/manual.ts";
import { REASONS as FLAMME_ROUGE_REASONS } from "../../web/flamme-rouge/reasons.ts";
import { REASONS as TOUR_REASONS } from "../../web/tour/reasons.ts";

const pages = {};
for (const [file, address] of Object.entries(ADDRESSES))
  pages[address] = (pages[address] ?? "") + renderPage(file);

const valuesOf = (attribute, html = "") =>
  Array.from(html.matchAll(new RegExp(` ${attribute}="([^"]*)"`, "g")), ([, value]) => value);

test.each(Object.keys(pages))("every link on %s leads to a heading that the site shows", (address) => {
  const dead = valuesOf("href", pages[address]).filter((href) => {
    const [path, anchor] = href.split("#");
    return !href.startsWith("https:") && !valuesOf("id", pages[path || address]).includes(anchor);
  });
  expect(dead).toEqual([]);
});

test.each(Object.keys(pages))("no two headings on %s share an anchor", (address) => {
  const ids = valuesOf("id", pages[address]);
  expect(ids).toEqual([...new Set(ids)]);
});

test("the rules of tour. link to its orders further down the same page", () => {
  const [title] = valuesOf("id", renderPage("tour-orders.md"));
  expect(valuesOf("href", renderPage("tour.md"))).toContain(`#${title}`);
});

test.each([
  ["/manual/flamme-rouge", FLAMME_ROUGE_REASONS],
  ["/manual/tour", TOUR_REASONS],
])("each rule that the story explains has its heading on %s", (address, reasons) => {
  const ids = valuesOf("id", pages[address]);
  expect(Object.values(reasons).filter(([, anchor]) => !ids.includes(anchor))).toEqual([]);
});

test("the rules of tour. explain orders by the words on the screen, and not by their ids", () => {
  expect(pages["/manual/tour"]).toMatch(/hunt summits/i);
  expect(pages["/manual/tour"]).not.toMatch(/<code>\d-|npm run/);
});

test.each(["/manual/flamme-rouge", "/manual/tour"])("%s opens with a summary in pictures", (address) => {
  const [opening] = pages[address].split("<h2");
  expect(opening.match(/<li class="pictured"><svg/g)).toHaveLength(6);
  expect(pages[address]).not.toContain("<!--");
});

test.each(["/manual/flamme-rouge", "/manual/tour"])("%s has no ids, options or routes", (address) => {
  const code = Array.from(pages[address].matchAll(/<code>([^<]*)/g), ([, text]) => text);
  expect(
    code.filter((text) => /^[a-z]{2,}[-.:A-Z][a-z ]|\/v1\/|^(id|name|rows|tiles|squares|turns)$/.test(text)),
  ).toEqual([]);
});
