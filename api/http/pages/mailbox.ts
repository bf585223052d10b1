import type { Context } from "hono";
import { html, type Markup } from "../../../board/markup.ts";
import { REPLY_ADDRESS } from "../../mail/marks.ts";
import { hasLocalMailbox, mailboxOf } from "../../mail/sending/transport.ts";
import type { KeptMail } from "../../objects/mailbox/mailbox.ts";
import { isLoopback } from "../../platform/bindings.ts";
import type { Block } from "../../rulesets/mail-blocks.ts";
import { receive } from "../inbound-mail.ts";
import { unwrap } from "../problem.ts";
import { type HttpEnv, router } from "../router.ts";
import { formOf } from "./form.ts";
import { page } from "./page.ts";

const PATH = "/dev/mail";
const FORWARDING = /^(forwarded|via|x-forwarded-.*|x-real-ip|x-client-ip|true-client-ip|cf-ray|cdn-loop)$/;

/** A proxy, or a page that has pointed its own name at this machine, would let strangers read everyone's links. */
function isFromThisMachine({ req }: Context<HttpEnv>): boolean {
  const host = URL.parse(`http://${req.header("host") ?? new URL(req.url).host}`)?.hostname ?? "";
  // `wrangler dev` adds this one to every request.
  const client = req.header("cf-connecting-ip") ?? "localhost";
  return (
    isLoopback(host) && isLoopback(client) && !Object.keys(req.header()).some((name) => FORWARDING.test(name))
  );
}

function replyForm({ replyTo, text }: KeptMail): Markup | null {
  const addresses = replyTo ? [replyTo] : (text.match(new RegExp(REPLY_ADDRESS, "gi")) ?? []);
  if (addresses.length === 0) return null;
  return html`<form method="post"><label>To<select name="address">${addresses.map((address) => html`<option>${address}</option>`)}</select></label>
<label>Your reply<textarea name="text" rows="2" required></textarea></label><button class="primary">Send the reply</button></form>`;
}

function opened(mail: KeptMail): (Block | Markup)[] {
  const document = mail.html.replace("<head>", '<head><base target="_blank">');
  return [
    { heading: mail.subject },
    { text: `To ${mail.to}, at ${mail.at}`, tone: "quiet" },
    html`${replyForm(mail)}<iframe title="The mail" sandbox="allow-popups allow-popups-to-escape-sandbox" srcdoc="${document}" class="mail-frame"></iframe>
<details><summary>As plain text</summary><pre>${mail.text}</pre></details>`,
  ];
}

function undelivered(c: Context<HttpEnv>, reply: string, inbox: string): Response {
  const body = [
    {
      text: "That mail's reply address no longer works, so nothing was played. Reply to a newer mail, or open the race.",
    },
    html`<label>What you wrote<textarea rows="2" readonly>${reply}</textarea></label>`,
    {
      links: [
        { label: "Open the newest mail", url: inbox },
        { label: "Go to your races", url: "/" },
      ],
    },
  ];
  return page(c, "Your reply was not delivered", body, 404);
}

export const mailbox = router();

mailbox.use(PATH, async (c, next) =>
  hasLocalMailbox(c.env) && isFromThisMachine(c) ? next() : c.notFound(),
);

mailbox.get(PATH, async (c) => {
  // A plus in a query string arrives as a space.
  const to = c.req.query("to")?.trim().replaceAll(" ", "+").toLowerCase() || null;
  const mails: KeptMail[] = await mailboxOf(c.env).list(to);
  if (c.req.header("accept")?.includes("application/json")) return c.json(mails);

  const link = (more: Record<string, string>): string =>
    `${PATH}?${new URLSearchParams({ ...(to && { to }), ...more })}`;
  const shown = mails.find(({ id }) => `${id}` === c.req.query("id")) ?? mails[0];
  const sent = c.req.query("sent")
    ? [
        {
          text: "Your reply was delivered. An answer comes at once, and the next turn's mail after MAIL_DELAY_SECONDS.",
        },
      ]
    : [];
  return page(c, "Local mailbox", [
    {
      text: "This server has no SMTP_URL, so its mail stays here. Only this machine can read it.",
      tone: "quiet",
    },
    ...sent,
    { links: [{ label: "Check for new mail", url: link({}) }] },
    ...(shown ? opened(shown) : [{ text: "There is no mail yet. Give an address in your settings." }]),
    { heading: "Newest first" },
    {
      links: mails.map(({ id, to, subject, text }) => ({
        label: `${to} · ${subject} · ${text.split("\n", 1)}`,
        url: link({ id: `${id}` }),
      })),
    },
  ]);
});

mailbox.post(PATH, async (c) => {
  const { field } = await formOf(c);
  const raw = `Message-ID: <${crypto.randomUUID()}@localhost>\nContent-Type: text/plain; charset=utf-8\n\n${field("text")}`;
  const fate = await receive(c.env, field("address"), raw);
  const inbox = `${PATH}?${new URLSearchParams({ to: c.req.query("to") ?? "" })}`;
  if (!fate.ok && fate.code === "not-found") return undelivered(c, field("text"), inbox);
  unwrap(fate);
  return c.redirect(`${inbox}&sent=yes`, 303);
});
