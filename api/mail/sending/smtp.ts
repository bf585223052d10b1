import net from "node:net";
import tls from "node:tls";
import { isLoopback } from "../../platform/bindings.ts";
import { SendFailure, type Transport } from "./mail.ts";

const TIMEOUT_MS = 20_000;
const MAILBOX_FULL = 552;

const CAUSES: Readonly<Record<string, string>> = {
  EAUTH: "The mail server refused this site's login.",
  ETLS: "No secure connection to the mail server could be made.",
  EENVELOPE: "The mail server refused the address.",
  EMESSAGE: "The mail server refused the message.",
};

function failureOf(error: unknown): SendFailure {
  const { code, command, responseCode }: { code?: string; command?: string; responseCode?: number } =
    Object(error);
  const cause = CAUSES[code ?? ""] ?? "The mail server could not be reached.";
  // Any other refusal may be the operator's to mend, and then the mail should still go.
  const isOfAddress = command === "RCPT TO" && responseCode !== undefined && responseCode >= 550;
  const retry = responseCode === MAILBOX_FULL ? "in hours" : isOfAddress ? "never" : "soon";
  return new SendFailure(responseCode ? `${cause} Its code was ${responseCode}.` : cause, retry);
}

/** The socket is opened here, because nodemailer's own look-up cannot resolve a local name in workerd. */
function connect(host: string, port: number, secure: boolean): Promise<net.Socket> {
  return new Promise((resolve, reject) => {
    const socket = secure ? tls.connect({ host, port }) : net.connect({ host, port });
    const timer = setTimeout(() => socket.destroy(new Error("Timed out.")), TIMEOUT_MS);
    socket.once(secure ? "secureConnect" : "connect", () => {
      clearTimeout(timer);
      resolve(socket);
    });
    socket.once("error", (error) => {
      clearTimeout(timer);
      reject(error);
    });
  });
}

/** `smtps:` is TLS from the start. `smtp:` upgrades by STARTTLS, which it insists on before a login leaves this machine. */
export function smtp(url: URL): Transport {
  const secure = url.protocol === "smtps:";
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const port = Number(url.port || (secure ? 465 : 587));
  const login = url.username
    ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) }
    : undefined;
  const starttls = url.searchParams.get("starttls");

  return async ({ replyTo, to, ...mail }, signal) => {
    let socket: net.Socket | undefined;
    signal.addEventListener("abort", () => socket?.destroy());
    try {
      // Loaded for the first mail, so that the Worker starts sooner.
      const { createTransport } = await import("nodemailer");
      socket = await connect(host, port, secure);
      await createTransport({
        host,
        port,
        secure,
        auth: login,
        ignoreTLS: starttls === "off",
        requireTLS: starttls === "required" || (starttls !== "off" && Boolean(login) && !isLoopback(host)),
        name: mail.from.address.split("@").at(-1),
        greetingTimeout: TIMEOUT_MS,
        socketTimeout: TIMEOUT_MS,
        getSocket: (_, use) => use(null, { connection: socket, secured: secure }),
      }).sendMail({ ...mail, to: { name: "", address: to }, replyTo: replyTo ?? undefined });
    } catch (error) {
      socket?.destroy();
      throw failureOf(error);
    }
  };
}
