import { runDurableObjectAlarm } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import { expect } from "vitest";
import { addressObjectOf } from "../../api/objects/stubs.ts";
import { call, clientFor, ok, sqlIn } from "./api.ts";

/** Fetches a page, which is outside the API and its document. */
export async function browse(url, init = {}) {
  const response = await exports.default.fetch(new URL(url, "http://localhost").href, {
    redirect: "manual",
    ...init,
  });
  return { status: response.status, headers: response.headers, text: await response.text() };
}

export const submit = (url, fields) => browse(url, { method: "POST", body: new URLSearchParams(fields) });

export const newAddress = (name = "ana") => `${name}.${crypto.randomUUID().slice(0, 8)}@example.org`;

export const linksIn = (text) => text.match(/http:\/\/localhost[^\s"<>]*/g) ?? [];

export const codeIn = (mail) => /\/sign-in\/(\S+)/.exec(mail.text)[1];

/** One address's mail, read in the order that it came. */
export class Inbox {
  #read = 0;

  constructor(email = newAddress()) {
    this.email = email;
  }

  async unread() {
    const { text } = await browse(`/dev/mail?to=${this.email}`, { headers: { accept: "application/json" } });
    return JSON.parse(text).reverse().slice(this.#read);
  }

  /** Its alarm is run by hand as well, for tests in which the clock is set ahead. */
  async next() {
    let mail = null;
    const look = async () => {
      await runDurableObjectAlarm(addressObjectOf(env, this.email));
      [mail] = await this.unread();
      return mail;
    };
    await expect.poll(look).toBeDefined();
    this.#read++;
    return mail;
  }

  async skip() {
    this.#read += (await this.unread()).length;
  }
}

export const useLink = (code, token) => call("POST", "/v1/sessions", { body: { code }, token });

export const askForLink = (email, token) => call("POST", "/v1/sign-in-links", { body: { email }, token });

export async function claimant(name = "Ana", inbox = new Inbox()) {
  const player = clientFor(await ok(call("POST", "/v1/players", { body: { name, email: inbox.email } })));
  return Object.assign(player, { inbox, code: codeIn(await inbox.next()) });
}

export async function confirmedPlayer(name = "Ana", settings = null) {
  const player = await claimant(name);
  await ok(useLink(player.code, player.token));
  if (settings) await ok(player.patch("/v1/me", settings));
  return player;
}

export const deliver = (to, raw) =>
  call("POST", `/v1/mail/inbound?to=${encodeURIComponent(to)}`, {
    token: "inbound secret",
    raw,
    headers: { "content-type": "message/rfc822" },
  });

/** A reply as most clients write it: her words, and the whole mail quoted below. */
export function replyText(mail, words, headers = "") {
  const quote = mail.text.replace(/^/gm, "> ");
  return `From: Ana <${mail.to}>\r\nMessage-ID: <${crypto.randomUUID()}@example.org>\r\n${headers}Content-Type: text/plain; charset=utf-8\r\n\r\n${words}\n\nOn Fri, 4 Dec 2026 at 09:12, Gruppetto <races@gruppetto.localhost> wrote:\n${quote}`;
}

export const reply = async (mail, words, headers) =>
  (await ok(deliver(mail.replyTo, replyText(mail, words, headers)))).outcome;

/** Waits until a player has been sent all that is due by now. */
export async function caughtUp(player) {
  const due = async () => {
    await runDurableObjectAlarm(env.PLAYER.getByName(player.id));
    return sqlIn("PLAYER", player.id, "SELECT key FROM outbox WHERE due_at <= ?", Date.now());
  };
  await expect.poll(due).toEqual([]);
}
