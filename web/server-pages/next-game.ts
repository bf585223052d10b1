import { html } from "../../board/markup.ts";
import { send } from "../../client/transport.ts";
import type { MyGameList } from "../../schema/api/game.ts";
import type { Session } from "../../schema/api/player.ts";
import type { View } from "../../schema/rulesets.ts";
import { Poller } from "../network/poller.ts";
import { recall } from "../storage/local-storage.ts";

const TIMEOUT_MS = 20_000;

/** If this browser is signed in, keeps her next waiting game in the slot. The page's own turn key plays no part. */
export async function offerNextGame(slot: HTMLElement): Promise<void> {
  const token = recall<Session[]>("sessions")?.[0]?.token;
  if (!token) return;
  const get = async <Answer>(path: string): Promise<Answer> =>
    (await send<Answer>({ origin: "", token, timeoutMs: TIMEOUT_MS }, { method: "GET", path })).body;
  const id = slot.dataset.nextGame;

  // Her list follows a move only after a moment, so this game is asked itself.
  const check = async (): Promise<"same"> => {
    const [here, { games }] = await Promise.all([
      get<View>(`/games/${id}`).catch(() => null),
      get<MyGameList>("/me/games?turn=mine&limit=2"),
    ]);
    const next = games.find((game) => game.id !== id) ?? (here?.you?.decision ? here : null);
    const offer = next
      ? html`<p><a class="button primary big" href="/games/${next.id}">${next.id === id ? "Your turn again" : "Your next turn"}: ${next.title}</a></p>`
      : html`<p>No race is waiting for you.</p>`;
    // One who is signed in as someone else still needs the sign-in link.
    if (here?.you) document.querySelector("[data-signed-out]")?.remove();
    const markup = here?.you || next ? offer.markup : "";
    if (markup !== slot.dataset.shown) slot.innerHTML = markup;
    slot.dataset.shown = markup;
    return "same";
  };
  await check();
  new Poller(() => check().catch(() => "same"), { quickestMs: 2_000, slowestMs: 30_000 }).start();
}
