import { expect, test } from "vitest";
import { whyUrlIsRefused } from "../../../api/objects/webhooks/allowed-urls.ts";
import { bodyOf } from "../../../api/objects/webhooks/formats.ts";

// These are only parsed. Nothing is sent to any of them.

test.each([
  "https://bot.example.org/hook?x=1",
  "https://discord.com:8443/api",
  "https://93.184.216.34/",
  "https://[2606:2800:220:1::1]/",
])("%s is accepted", (url) => {
  expect(whyUrlIsRefused(url, false)).toBeNull();
});

test.each([
  ...[
    "10.0.0.1",
    "172.16.0.1",
    "192.168.1.1",
    "169.254.169.254",
    "100.64.0.1",
    "0.0.0.0",
    "224.0.0.1",
    "0xa.1",
    "167772161",
  ],
  ...[
    "[fd00::1]",
    "[fe80::1]",
    "[::]",
    "[::ffff:10.0.0.1]",
    "[::10.0.0.1]",
    "[64:ff9b::a00:1]",
    "[2002:a00:1::]",
  ],
  ...["intranet", "printer.local", "metadata.google.internal.", "app.localhost"],
])("%s is never public", (host) => {
  expect(whyUrlIsRefused(`https://${host}/`, true)).toContain("not a public address");
});

test.each(["http://127.0.0.1:9000/", "https://localhost./", "http://[::1]/", "https://2130706433/"])(
  "%s needs the operator's leave",
  (url) => {
    expect([whyUrlIsRefused(url, false), whyUrlIsRefused(url, true)]).toEqual([
      expect.stringContaining("this machine"),
      null,
    ]);
  },
);

test.each([
  "http://bot.example.org/",
  "ftp://bot.example.org/",
  "bot.example.org",
  "https://a:b@bot.example.org/",
])("%s is refused", (url) => {
  expect(whyUrlIsRefused(url, true)).not.toBeNull();
});

test("in chat formats a name cannot mention or link", () => {
  const name = "@everyone <@1> <!channel> <#2> [x](https://e.example)";
  const payload = {
    type: "turn.started",
    data: { url: "URL", game: { title: "Pau", seat: 0, seats: [{ seat: 0, name }] } },
  };
  const [discord, slack] = ["discord", "slack"].map((format) => bodyOf(payload, format));
  expect(discord.allowed_mentions).toEqual({ parse: [] });
  expect(discord.content).not.toMatch(/@\w|(?<!\\)[<[]|:\/\//);
  expect(slack.text).not.toMatch(/@\w|[<>]|:\/\//);
  expect(slack.text).toMatch(/^Your turn, @.everyone.*: URL$/);
});

test("a game's name is no mention, link or markup in a chat", () => {
  const game = { title: "<!here> @all [x](y)", seats: [], winner: null };
  const payload = { type: "game.over", data: { game, url: "u" } };
  expect(bodyOf(payload, "slack").text).toContain("&lt;!here&gt; @\u200ball");
  expect(bodyOf(payload, "discord").content).toContain("@\u200ball \\[x\\]\\(y\\)");
});
