import { html } from "../../../board/markup.ts";
import { addressObject, playerObject } from "../../objects/stubs.ts";
import { hashOf, issuerOf } from "../../platform/credentials.ts";
import { callObject } from "../call-object.ts";
import type { Env } from "../env.ts";
import { router } from "../router.ts";
import { page } from "./page.ts";

const TURNS =
  "No more turns, reminders or results will be mailed to you. Your races go on, and so do their clocks.";
const INVITATIONS = "No more invitations will be mailed to this address.";

const effectOf = (env: Env, key: string): string => (issuerOf(env, "player", key) ? TURNS : INVITATIONS);

function stop(env: Env, key: string): Promise<boolean> | false {
  const [player, address] = [issuerOf(env, "player", key), issuerOf(env, "address", key)];
  if (player) return callObject(() => playerObject(env, player).unsubscribe(hashOf(key)));
  return address !== null && callObject(() => addressObject(env, address).unsubscribe(hashOf(key)));
}

const SETTINGS = { links: [{ label: "Open your settings", url: "/settings" }] };

export const unsubscribe = router();

unsubscribe.get("/unsubscribe/:key", (c) =>
  page(c, "Unsubscribe", [
    { text: effectOf(c.env, c.req.param("key")) },
    html`<form method="post"><button class="primary big">Unsubscribe</button></form>`,
  ]),
);

/** The form's POST is also RFC 8058's one-click unsubscribe, which must not be redirected. */
unsubscribe.post("/unsubscribe/:key", async (c) => {
  const key = c.req.param("key");
  return (await stop(c.env, key))
    ? page(c, "You are unsubscribed", [{ text: effectOf(c.env, key) }, SETTINGS])
    : page(
        c,
        "That link leads nowhere",
        [{ text: "Use the one in a newer mail, or turn mail off in your settings." }, SETTINGS],
        404,
      );
});
