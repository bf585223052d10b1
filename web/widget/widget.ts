import boardStyles from "../playback/screen.css?inline";
import { Broadcast } from "./broadcast.ts";
import scoreboardStyles from "./scoreboard.css?inline";
import { Scoreboard } from "./scoreboard.ts";
import widgetStyles from "./widget.css?inline";

/** Where this script came from is where its races are. */
const SITE = new URL(document.currentScript?.getAttribute("src") ?? "/", document.baseURI).origin;

// A constructed sheet needs nothing of a host page's `style-src`.
const styles = new CSSStyleSheet();
styles.replaceSync(`${widgetStyles}${scoreboardStyles}${boardStyles}`);

interface Display {
  close(): void;
}

/** What both elements share: a shadow root, a theme, and a display that runs while the element is on a page. */
abstract class Widget extends HTMLElement {
  readonly #root = document.createElement("div");
  #display: Display | null = null;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    const wall = shadow.appendChild(document.createElement("div"));
    wall.append(this.#root);
    wall.className = "wall";
    this.#root.className = "themed";
  }

  protected abstract open(root: HTMLElement): Display;

  /** People paste a page's whole address too. */
  protected idIn(attribute: string): string {
    const pasted = this.getAttribute(attribute)?.trim().toLowerCase() ?? "";
    return /(?:^|\/)([\w-]+)\/?(?:[?#].*)?$/.exec(pasted)?.[1] ?? "-";
  }

  connectedCallback(): void {
    this.disconnectedCallback();
    this.#display = this.open(this.#root);
  }

  disconnectedCallback(): void {
    this.#display?.close();
    this.#display = null;
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    if (name === "theme") this.#root.dataset.theme = value?.trim().toLowerCase() ?? "";
    else if (this.#display) this.connectedCallback();
  }
}

/** `<gruppetto-race game="ID" theme="light|dark|auto" follow>`. docs/embedding.md describes it. */
class GruppettoRace extends Widget {
  static readonly observedAttributes = ["game", "theme", "follow"];

  protected open(root: HTMLElement): Display {
    const follows = ![null, "false"].includes(this.getAttribute("follow"));
    return new Broadcast(root, SITE, this.idIn("game"), follows);
  }
}

/** `<gruppetto-standings season="ID" theme="light|dark|auto">`. */
class GruppettoStandings extends Widget {
  static readonly observedAttributes = ["season", "theme"];

  protected open(root: HTMLElement): Display {
    return new Scoreboard(root, SITE, this.idIn("season"));
  }
}

if (!customElements.get("gruppetto-race")) customElements.define("gruppetto-race", GruppettoRace);
if (!customElements.get("gruppetto-standings"))
  customElements.define("gruppetto-standings", GruppettoStandings);
