import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { createEffect, createMemo, Show } from "solid-js";
import { isRulesetId, loadPage } from "../rulesets.ts";
import { NotLoaded } from "../ui/lazy-page.tsx";
import "./manual.css";

const GUIDES = new Map([
  ["mail", () => import("../../docs/mail.md")],
  ["clocks", () => import("../../docs/clocks.md")],
  ["clubs", () => import("../../docs/clubs.md")],
  ["ratings", () => import("../../docs/ratings.md")],
  ["coach", () => import("../../docs/coach.md")],
  ["daily", () => import("../../docs/daily.md")],
  ["programs", () => import("../../docs/programs.md")],
  ["profiles", () => import("../../docs/profiles.md")],
  ["embedding", () => import("../../docs/embedding.md")],
]);

async function load(page = ""): Promise<string> {
  if (isRulesetId(page)) return (await loadPage(page)).manual();
  return (await GUIDES.get(page)?.())?.default ?? "<h1>There is no such page</h1>";
}

/** A page of our own docs, turned into HTML when the site was built. */
export function Manual(): JSX.Element {
  const params = useParams();
  const html = createMemo(() => load(params.page).catch(() => null));
  createEffect(html, () => {
    requestAnimationFrame(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
  });
  return (
    <Show when={html()} fallback={<NotLoaded />}>
      {(page) => (
        <article class="panel narrow manual">
          <Show when={isRulesetId(params.page)}>
            <a class="button primary small take-lesson" href={`/learn/${params.page}`}>
              Learn in a race
            </a>
          </Show>
          <div innerHTML={page()} />
        </article>
      )}
    </Show>
  );
}
