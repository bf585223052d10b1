import { expect, test } from "vitest";
import { click, expectNoSidewaysScroll, inChromium, MARKUP, shows, visit } from "../support/browser.ts";
import { playerAt } from "../support/http.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

inChromium("programs", () => {
  test("an owner declares and lists her program, and a host picks it and takes a bot when it declines", async () => {
    const [ada, bo] = [await playerAt(server.url, "Ada"), await playerAt(server.url, "Bo")];
    const owner = await visit(`${server.url}/settings`, 320, { player: ada });
    await click(owner, "Declare this account a program");
    await shows(owner.getByRole("dialog"), "This cannot be undone.");
    await click(owner, "Declare it for good");
    await owner.getByLabel("Description").fill(MARKUP);
    await owner.getByRole("checkbox", { name: "Flamme Rouge" }).check();
    await click(owner, "List this program");
    await shows(owner.getByRole("region", { name: "Program" }), "and is listed");

    const host = await visit(`${server.url}/new/flamme-rouge`, 320, { player: bo });
    await host.getByLabel("is ridden by").first().selectOption(`kept:${ada.id}`);
    await shows(host.locator(".fields"), MARKUP);
    await expectNoSidewaysScroll(host);
    await click(host, "Create the race");
    const lobby = host.getByRole("region", { name: "Lobby" });
    await shows(lobby, "Kept for Ada");
    expect(await lobby.getByRole("img", { name: "program" }).count()).toBe(1);

    await ada(`/games/${host.url().split("/").at(-1)}/decline`, {});
    await click(host, "to the steady bot");
    await shows(lobby.locator(".seats"), "Steady bot");
    expect(await lobby.getByText("Invited friend").count()).toBe(2);
  });
});
