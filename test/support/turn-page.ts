import { Parser } from "htmlparser2";
import { expect } from "vitest";
import { delivered, newPlayer, ok, playUntil } from "./api.ts";
import { browse, confirmedPlayer, submit } from "./mail.ts";

/** A page as a browser with no script sees it: its words, its links, and its form's fields and buttons. */
export class Page {
  words = "";
  links = [];
  buttons = [];
  hidden = [];
  /** Each select's options. */
  selects = [];
  checkboxes = [];
  box = "";

  constructor(url, { status, text }) {
    Object.assign(this, { url: new URL(url, "http://localhost"), status, markup: text });
    let inside = null;
    new Parser({
      onopentag: (tag, attributes) => {
        const element = { ...attributes, text: "" };
        if (tag === "form") this.action = attributes.action;
        if (tag === "a") this.links.push(attributes.href);
        if (tag === "input") (attributes.type === "hidden" ? this.hidden : this.checkboxes).push(attributes);
        if (tag === "select") this.selects.push([]);
        if (tag === "option") this.selects.at(-1).push(element);
        if (tag === "button" && !("disabled" in attributes || "hidden" in attributes))
          this.buttons.push(element);
        if (["option", "button", "textarea"].includes(tag)) inside = element;
      },
      ontext: (words) => {
        this.words += words;
        if (inside) inside.text += words;
      },
      onclosetag: (tag) => {
        if (tag === "textarea") this.box = inside.text;
        if (["option", "button", "textarea"].includes(tag)) inside = null;
      },
    }).end(text);
  }

  static async at(url) {
    return new Page(url, await browse(url));
  }

  follow(link) {
    return Page.at(new URL(link, this.url));
  }

  get choices() {
    return this.buttons.filter(({ name }) => name === "choice").map(({ value }) => value);
  }

  /** Taps the button with this value or text, having picked these actions and typed this text. Follows a redirect. */
  async tap(which, { actions = [], text = this.box } = {}) {
    const button = this.buttons.find((one) => one.value === which || one.text === which);
    expect(button, `There is no button "${which}".`).toBeDefined();
    const picked = [
      ...this.selects.map(
        (options) =>
          options.find(({ value }) => actions.includes(value)) ??
          options.find((option) => "selected" in option) ??
          options[0],
      ),
      ...this.checkboxes.filter(
        (box) => actions.includes(box.value) || ("checked" in box && !("disabled" in box)),
      ),
    ].map(({ value }) => value);
    expect(picked).toEqual(expect.arrayContaining(actions));
    const url = new URL(button.formaction ?? this.action ?? "", this.url);
    const answer = await submit(url, [
      ...this.hidden.map(({ name, value }) => [name, value]),
      ...picked.map((value) => ["action", value]),
      ...(button.name ? [[button.name, button.value]] : []),
      ["text", text],
    ]);
    return answer.status === 303 ? this.follow(answer.headers.get("location")) : new Page(url, answer);
  }
}

export const keyIn = ({ text }) => /\/turn\/(\w+\.\w+)/.exec(text)[1];

/** Ana holds the mail for a turn in a race with Bo: the first in which `when` holds for her view. */
export async function mailedTurn({ when = ({ state }) => state.round === 1, rival = "Bo", ...game } = {}) {
  const [ana, bo] = [await confirmedPlayer("Ana", { mail: "off" }), await newPlayer(rival)];
  const { id, invite } = await ana.create(["me", "invite"], { options: {}, ...game });
  await ok(bo.join(id, invite));
  await playUntil(id, [ana, bo], (view) => view.you.decision && when(view));
  await delivered(id);
  await ok(ana.patch("/v1/me", { mail: "at-once" }));
  const mail = await ana.inbox.next();
  const key = keyIn(mail);
  return { id, ana, bo, mail, key, open: (query = "") => Page.at(`/turn/${key}${query}`) };
}
