import { expect, test } from "vitest";
import {
  click,
  expectAccessible,
  expectNoSidewaysScroll,
  inChromium,
  MARKUP,
  shows,
  visit,
} from "../support/browser.ts";
import { playerAt } from "../support/http.ts";
import { commonServer } from "../support/server.ts";

const server = commonServer();
const lobby = (page) => page.getByRole("region", { name: "Lobby" });
const WIDE = "W".repeat(60);

inChromium("the lobby", () => {
  test("a host names a race and keeps a seat, changes her mind, and her rival sees it and takes the seat", async () => {
    const [ana, bo] = [await playerAt(server.url), await playerAt(server.url, "Bo")];
    const earlier = await ana("/games", {
      ruleset: "tour",
      seats: ["me", "open", "open"].map((kind) => ({ kind })),
    });
    await bo(`/games/${earlier.id}/join`, {});
    await expect.poll(async () => (await ana("/me/games")).games[0]?.seats[1].name).toBe("Bo");

    const host = await visit(`${server.url}/new/tour`, 360, { player: ana });
    await host.getByLabel("Name of the race").fill("Club night");
    await host.getByLabel("is ridden by").first().selectOption({ label: "Keep it for Bo" });
    await click(host, "Create the race");
    await shows(lobby(host), "Kept for Bo");
    const rival = await visit(host.url(), 360, { player: bo });
    await shows(lobby(rival), "Orléans–Poitiers");

    await host.getByRole("link", { name: "Change the race" }).click();
    await click(host, "Design my own course");
    await host.getByLabel("Name of the course").fill(MARKUP);
    await host.getByLabel("Name of the race").fill(WIDE);
    await host.getByLabel("Time for each turn").selectOption("3600");
    await click(host, "Save the changes");
    await shows(lobby(host), MARKUP);

    await rival.evaluate(() => dispatchEvent(new Event("focus")));
    await shows(lobby(rival), "Clock: 1 hour for each turn.");
    await shows(rival.getByRole("heading", { level: 1 }), WIDE);
    const lengthOfRoad = (page) => page.locator(".board .profile input").getAttribute("max");
    await expect.poll(() => lengthOfRoad(host)).not.toBeNull();
    await expect.poll(() => lengthOfRoad(rival)).toBe(await lengthOfRoad(host));
    await expectNoSidewaysScroll(rival);
    await expectAccessible(rival);

    await rival.getByRole("link", { name: "Gruppetto" }).click();
    await click(rival.getByRole("region", { name: "A seat is kept for you" }), "Take the seat");
    await rival.getByRole("button", { name: "Give up my seat" }).waitFor();
  });
});
