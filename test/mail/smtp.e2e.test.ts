import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { concurrentTests, expect, onTestFinished } from "../support/concurrent.ts";
import { apiAt, playerAt } from "../support/http.ts";
import { npmStart, scratchFolder, startServer } from "../support/server.ts";
import { openSmtp } from "../support/smtp.ts";

const test = concurrentTests();

const SETTINGS = {
  MAIL_FROM: "The Club <races@club.example>",
  MAIL_INBOUND_SECRET: "s3cret",
  MAIL_DELAY_SECONDS: "0",
};
const NAME = 'Bo <b>\r\nBcc: eve@else.example =?utf-8?q?x?= "ö';

function newCertificate() {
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

async function startSmtp(options) {
  const smtp = await openSmtp(options);
  onTestFinished(smtp.close);
  return smtp;
}

const mailNumber = (smtp, number) =>
  expect
    .poll(() => smtp.mails.length)
    .toBe(number)
    .then(() => smtp.mails.at(-1));

test("over STARTTLS with a login: she confirms, is mailed her turn though the server fails at first, and replies", async () => {
  const certificate = newCertificate();
  const smtp = await startSmtp(certificate);
  const SMTP_URL = `smtp://club%40example:p%2F%23ss@localhost:${smtp.port}`;
  const { url, stop } = await startServer({
    env: { ...SETTINGS, SMTP_URL, SSL_CERT_FILE: certificate.file, PUBLIC_URL: "https://races.example.org" },
  });
  const ana = await playerAt(url, "Ana", { email: "ana@example.org" });
  await ana("/sessions", {
    code: /https:\/\/races.example.org\/sign-in\/(\S+)/.exec((await mailNumber(smtp, 1)).text)[1],
  });
  expect(smtp.logins).toEqual([{ username: "club@example", password: "p/#ss", secure: true }]);

  smtp.refusal = 451;
  const { id } = await ana("/games", { ruleset: "tour", seats: [{ kind: "me" }, { kind: "open" }] });
  await (await playerAt(url, NAME))(`/games/${id}/join`, {});
  await expect.poll(async () => (await ana("/me")).mailFailing?.cause).toContain("451");
  smtp.refusal = null;
  const mail = await mailNumber(smtp, 2);
  expect(mail).toMatchObject({
    recipients: ["ana@example.org"],
    from: { name: "The Club" },
    references: `<game.${id}@club.example>`,
  });
  expect(mail.subject).toBe(`Your turns in Orléans–Poitiers · tour. (${id.slice(0, 4)})`);
  expect(mail.text).toContain(NAME.replace("\r\n", " "));
  expect(mail.headers.map(({ key }) => key)).not.toContain("bcc");

  await apiAt(url, "s3cret")(`/mail/inbound?to=${mail.replyTo[0].address}`, "Subject: Re\r\n\r\nKeep.");
  expect((await ana(`/games/${id}`)).you.decision).toBeNull();
  expect((await fetch(`${url}/dev/mail`)).status).toBe(404);
  expect((await stop()).output).not.toMatch(/ana@example|p%2F%23ss|p\/#ss/);
});

test.each([
  ["smtps://a:b@127.0.0.1", { secure: true }, true, 1],
  ["smtp://127.0.0.1", { authOptional: true, disabledCommands: ["STARTTLS"] }, false, 1],
  ["smtp://a:b@127.0.0.1", {}, false, 0],
])(
  "%s, to a server with %j whose certificate is trusted: %s, delivers %i",
  async (start, options, trusted, delivered) => {
    const certificate = newCertificate();
    const smtp = await startSmtp({ ...certificate, ...options });
    const { url } = await startServer({
      env: { SMTP_URL: `${start}:${smtp.port}`, ...(trusted && { SSL_CERT_FILE: certificate.file }) },
    });
    const ana = await playerAt(url, "Ana", { email: "ana@example.org" });
    await expect.poll(async () => smtp.mails.length > 0 || (await ana("/me")).mailFailing).toBeTruthy();
    expect([smtp.mails.length, smtp.logins.length]).toEqual([delivered, Number(trusted)]);
  },
);

test("a wrong setting stops the start with one line, which keeps a password to itself", async () => {
  const { code, output } = await npmStart(["--data", scratchFolder()], {
    SMTP_URL: "mail://a:hunter2@localhost",
  }).ended;
  expect([code, output]).toEqual([1, expect.stringMatching(/^SMTP_URL must be like .*\n$/)]);
  expect(output).not.toContain("hunter2");
});
