import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./server.ts";

export function newCertificate() {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(scratchFolder(), name));
  const flags =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost";
  const extensions = ["subjectAltName=DNS:localhost,IP:127.0.0.1", "basicConstraints=CA:FALSE"].flatMap(
    (one) => ["-addext", one],
  );
  execFileSync("openssl", [...flags.split(" "), ...extensions, "-keyout", key, "-out", cert], {
    stdio: "ignore",
  });
  return { key: readFileSync(key), cert: readFileSync(cert), file: cert };
}

/** A real SMTP server on loopback. While `refusal` is set, it answers each recipient with that code. */
export async function startSmtp(options = {}) {
  const smtp = { mails: [], logins: [], refusal: null, port: 0 };
  const server = new SMTPServer({
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, { secure }, done) {
      smtp.logins.push({ username, password, secure });
      done(null, { user: username });
    },
    onRcptTo: (_address, _session, done) =>
      done(smtp.refusal && Object.assign(new Error("No"), { responseCode: smtp.refusal })),
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      smtp.mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
    ...options,
  });
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  smtp.port = server.server.address().port;
  return smtp;
}
