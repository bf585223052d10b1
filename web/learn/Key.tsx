import type { JSX } from "@solidjs/web";
import { createMemo, For } from "solid-js";
import type { Layout } from "../../board/layout.ts";
import { svg } from "../../board/markup.ts";
import { drawProfile, profileHeight } from "../../board/profile.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import { drawKite, drawPeak, drawTree } from "../../board/scenery.ts";
import { BOT_MARK, PROGRAM_MARK } from "../../board/seat-names.ts";
import { framed } from "../../board/vignette.ts";
import type { View } from "../../schema/rulesets.ts";
import { PAGES } from "../rulesets.ts";
import { Swatch } from "../ui/parts.tsx";
import { drawn, type KeyEntry, type KeyGroups } from "./key-entry.tsx";
import "./key.css";

const PROFILE = { width: 110, height: 46 };

/** The symbols that every ruleset's page has. */
function sharedGroups(view: View, layout: Layout): KeyGroups {
  const { width, height } = PROFILE;
  const profile = drawProfile(
    layout,
    DRAWINGS[view.ruleset].figures(view).slice(0, 1),
    width,
    height,
    [0, 9],
  );
  const scenery = svg`${drawTree({ x: 12, y: 24 }, 1)}${drawPeak({ x: 42, y: 24 }, 1)}${drawKite({ x: 68, y: 22 })}`;
  return {
    Riders: [
      [
        <For each={view.seats}>{({ colour }) => <Swatch colour={colour} />}</For>,
        "Teams",
        view.seats.map(({ team, seat }) => (seat === view.you?.seat ? `${team} (you)` : team)).join(", "),
      ],
      view.seats.some(({ kind }) => kind === "bot") && [
        drawn(BOT_MARK),
        "Bot",
        "the computer plays this team",
      ],
      view.seats.some(({ program }) => program) && [
        drawn(PROGRAM_MARK),
        "Program",
        "someone's own program plays this team",
      ],
    ],
    "The road": [
      [
        drawn(framed({ x: 0, y: 0, width, height: profileHeight(layout, height) }, profile)),
        "The strip under the road",
        "the whole course from the side, with a dot for each rider and F at the finish. Yellow is the part in view: drag it to look ahead",
      ],
      [
        drawn(framed({ x: 0, y: 0, width: 92, height: 42 }, scenery)),
        "Scenery",
        "it changes nothing. The red flag says that the finish is near",
      ],
    ],
    "Your turn": [],
  };
}

/** Every symbol that this race's page can show, drawn by the code that shows it. */
export function Key(props: { view: View; layout: Layout }): JSX.Element {
  const ruleset = createMemo(() => props.view.ruleset);
  const maker = createMemo(async () => ({ make: await PAGES[ruleset()].key().catch(() => null) }));
  // The layout is handed over anew at every beat of a replay.
  const layout = createMemo(() => props.layout);
  const groups = createMemo(() => {
    const [own, shared] = [maker().make?.(props.view, layout()), sharedGroups(props.view, layout())];
    return (["Riders", "The road", "Your turn"] as const)
      .map((heading) => ({
        heading,
        entries: [...(own?.[heading] ?? []), ...shared[heading]].filter(
          (one): one is KeyEntry => one !== false,
        ),
      }))
      .filter(({ entries }) => entries.length > 0);
  });
  return (
    <section class="symbols" aria-label="Key" tabindex="0">
      <p class="alert" hidden={maker().make !== null}>
        Part of the key could not be loaded. Reload to try again.
      </p>
      <For each={groups()}>
        {({ heading, entries }) => (
          <>
            <h2>{heading}</h2>
            <ul>
              <For each={entries}>
                {([symbol, name, meaning]) => (
                  <li>
                    <span class="symbol" aria-hidden="true">
                      {symbol}
                    </span>
                    <span>
                      <b>{name}:</b> {meaning}.
                    </span>
                  </li>
                )}
              </For>
            </ul>
          </>
        )}
      </For>
    </section>
  );
}
