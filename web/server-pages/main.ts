import { recall } from "../storage/local-storage.ts";
import { rememberReturnTo } from "../storage/return-to.ts";
import { offerNextGame } from "./next-game.ts";
import "./pages.css";

// The optional script of the pages that the server writes. It adds what only this browser knows.

document.documentElement.style.colorScheme = recall<string>("theme") ?? "";

const returnTo = document.querySelector<HTMLElement>("[data-return-to]")?.dataset.returnTo;
if (returnTo) rememberReturnTo(returnTo);

const slot = document.querySelector<HTMLElement>("[data-next-game]");
// If the server does not know her token or cannot be reached, the page stays as it is for one who is signed out.
if (slot) offerNextGame(slot).catch(() => {});
