import {
  aimCamera,
  canShowWholeRoad,
  frameWholeRoad,
  heightFor,
  type Size,
  visibleSteps,
  wantedScale,
} from "../../board/camera.ts";
import { drawCyclist, drawSlipstreams, drawTarget, facesLeft } from "../../board/cyclist.ts";
import { stretchesToShow } from "../../board/framing.ts";
import { drawKey } from "../../board/key.ts";
import {
  type Box,
  type Figure,
  type Layout,
  type Target,
  transformTo,
  viewBoxOf,
} from "../../board/layout.ts";
import { html, type Markup, svg } from "../../board/markup.ts";
import { describeRoad, TEXT_ATTRIBUTES } from "../../board/picture.ts";
import { drawProfile, profileHeight } from "../../board/profile.ts";
import type { Spot } from "../../schema/api/story.ts";

export interface Scene {
  layout: Layout;
  figures: Figure[];
  /** Riders to keep in view when not all fit. */
  focus: string[];
  /** How long riders take to reach their spots. */
  ms: number;
  targets?: Target[];
  selected?: string | null;
  /** What is drawn over the riders to point at something, and the steps where it is. */
  pointer?: Markup;
  pointed?: number[];
}

const PROFILE_HEIGHT = 46;
const CAMERA_MS = 600;

export const isStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** In a frame, the standings must fit under the road. */
const mostHeight = (): number => (window === top ? Infinity : Math.max(160, innerHeight - 440));

/** A number on its way to another. */
class Glide {
  #from: number;
  #to: number;
  #start = 0;
  #ms = 0;

  constructor(value: number) {
    this.#from = value;
    this.#to = value;
  }

  get value(): number {
    const done = this.moving ? (performance.now() - this.#start) / this.#ms : 1;
    return this.#from + (this.#to - this.#from) * (1 - (1 - done) ** 2);
  }

  get moving(): boolean {
    return performance.now() < this.#start + this.#ms;
  }

  aim(to: number, ms: number): void {
    if (to === this.#to && ms > 0) return;
    [this.#from, this.#to, this.#start, this.#ms] = [this.value, to, performance.now(), isStill() ? 0 : ms];
  }
}

interface Actor {
  node: SVGGElement;
  figure: Figure;
  step: Glide;
  lane: Glide;
  drawn: string;
}

const SIDES = ["x", "y", "width", "height"] as const;

/** The board in a page: the road, a camera that follows the pack, the profile and the key. Every text in its markup is escaped. */
export class Screen {
  readonly #host: HTMLElement;
  readonly #observer = new ResizeObserver(() => this.#aim(0));
  readonly #actors = new Map<string, Actor>();
  readonly #camera = SIDES.map(() => new Glide(0));
  #scene: Scene | null = null;
  /** Where she has chosen to look: at a step, at everything, or with null at the race. */
  #look: number | "all" | null = null;
  #frame = 0;

  constructor(host: HTMLElement, onPick: (choice: string) => void = () => {}) {
    this.#host = host;
    host.innerHTML =
      html`<svg class="road" role="img" aria-label="The road" ${TEXT_ATTRIBUTES}><g></g><g></g><g></g><g></g></svg>
<button type="button" class="zoom">Whole road</button>
<div class="profile"><svg aria-hidden="true"></svg><input type="range" min="0" value="0" aria-label="Look along the road"></div>
<details hidden><summary class="key-button">Key</summary><div></div></details>`.markup;
    this.#part(".road").addEventListener("click", ({ target, detail }) => {
      const choice =
        target instanceof Element && target.closest("[data-choice]")?.getAttribute("data-choice");
      if (choice && detail <= 2) onPick(choice);
    });
    const lookAt = (look: number | "all" | null): void => {
      this.#look = look;
      this.#aim(250);
    };
    this.#part(".zoom").addEventListener("click", () => lookAt(this.#look === null ? "all" : null));
    this.#part("input").addEventListener("input", () =>
      lookAt(this.#part<HTMLInputElement>("input").valueAsNumber),
    );
    this.#observer.observe(host);
  }

  show(scene: Scene): void {
    const { layout, figures, targets = [], selected } = scene;
    const isNewRoad = layout !== this.#scene?.layout;
    if (this.#look !== "all" && (scene.ms > 0 || selected !== this.#scene?.selected)) this.#look = null;
    this.#scene = scene;
    if (isNewRoad) this.#layRoad(layout);
    for (const [id, { node }] of this.#actors) {
      if (!isNewRoad && figures.some((figure) => figure.id === id && figure.spot)) continue;
      node.remove();
      this.#actors.delete(id);
    }
    for (const figure of figures) if (figure.spot) this.#cast(figure, figure.spot, scene.ms);
    const ghostOf = ({ choice, rider }: Target): Figure | undefined =>
      figures.find(({ id }) => choice === selected && id === rider);
    const inOrder = targets.toSorted((a, b) => Number(a.choice === selected) - Number(b.choice === selected));
    this.#part(".road > g:last-child").innerHTML =
      svg`${scene.pointer ?? null}${inOrder.map((target) => drawTarget(layout, target, ghostOf(target)))}`.markup;
    this.#part(".road").setAttribute("aria-label", describeRoad(layout, figures));
    this.#aim(isNewRoad ? 0 : CAMERA_MS);
  }

  close(): void {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  #part<Part extends Element = HTMLElement>(selector: string): Part {
    return this.#host.querySelector(selector) as Part;
  }

  #layRoad({ scenery, key = [] }: Layout): void {
    this.#part(".road > g").innerHTML = scenery.markup;
    this.#part("details").hidden = key.length === 0;
    this.#part("details > div").innerHTML = drawKey(key).markup;
  }

  #cast(figure: Figure, spot: Spot, ms: number): void {
    let actor = this.#actors.get(figure.id);
    if (!actor) {
      const node = this.#part(".road > g:nth-child(3)").appendChild(
        document.createElementNS("http://www.w3.org/2000/svg", "g"),
      );
      node.dataset.rider = figure.id;
      actor = { node, figure, step: new Glide(spot.step), lane: new Glide(spot.lane), drawn: "" };
      this.#actors.set(figure.id, actor);
    }
    actor.figure = figure;
    actor.step.aim(spot.step, ms);
    actor.lane.aim(spot.lane, ms);
  }

  /** The steps to keep in view, from the widest stretch to the narrowest. */
  #stretches(scene: Scene): number[][] {
    if (typeof this.#look === "number")
      return [[this.#look - 4, this.#look + 2].map((step) => Math.max(0, step))];
    return stretchesToShow(scene);
  }

  #aim(ms: number): void {
    const [scene, width] = [this.#scene, this.#host.clientWidth];
    if (!scene || width === 0) return;
    const { layout, figures } = scene;
    const size: Size = { width, height: Math.min(heightFor(layout, width), mostHeight()) };
    const stretches = this.#stretches(scene);
    const box: Box =
      this.#look === "all"
        ? frameWholeRoad(layout, size)
        : aimCamera(layout, size, stretches, wantedScale(size));
    for (const [index, side] of SIDES.entries()) this.#camera[index]?.aim(box[side], ms);

    const anchor = Math.min(stretches.at(-1)?.at(-1) ?? 0, layout.profile.length - 1);
    const shown = visibleSteps(layout, box, anchor);
    const showsAll = shown[1] - shown[0] === layout.profile.length - 1;
    this.#part(".road").setAttribute("height", `${size.height}`);
    this.#part(".profile svg").setAttribute("height", `${profileHeight(layout, PROFILE_HEIGHT)}`);
    this.#part(".profile svg").innerHTML = drawProfile(
      layout,
      figures,
      width,
      PROFILE_HEIGHT,
      showsAll ? undefined : shown,
    ).markup;
    Object.assign(
      this.#part("input"),
      { max: layout.profile.length - 1 },
      this.#look === null && { value: anchor },
    );
    Object.assign(this.#part(".zoom"), {
      textContent: this.#look === null ? "Whole road" : "Follow the race",
      hidden: this.#look === null && (showsAll || !canShowWholeRoad(layout, size)),
    });
    this.#paint(layout);
  }

  #paint(layout: Layout): void {
    const [x = 0, y = 0, width = 1, height = 1] = this.#camera.map(({ value }) => value);
    const moving = [
      ...this.#camera,
      ...[...this.#actors.values()].flatMap(({ step, lane }) => [step, lane]),
    ].some((glide) => glide.moving);
    this.#part(".road").setAttribute("viewBox", viewBoxOf({ x, y, width, height }));
    for (const actor of this.#actors.values()) {
      // On his way through a narrow stretch, a rider keeps to the road.
      const step = actor.step.value;
      const at = layout.at(step, Math.min(actor.lane.value, layout.lanesAt(step) - 1));
      const { markup } = drawCyclist(actor.figure, facesLeft(at.heading));
      if (markup !== actor.drawn) actor.node.innerHTML = markup;
      actor.drawn = markup;
      actor.node.setAttribute("transform", transformTo(at));
    }
    // A slipstream is drawn between two spaces, so it waits for its rider to arrive.
    const arrived = [...this.#actors.values()].flatMap(({ figure, step, lane }) =>
      step.moving || lane.moving ? [] : figure,
    );
    this.#part(".road > g:nth-child(2)").innerHTML = drawSlipstreams(layout, arrived).markup;
    cancelAnimationFrame(this.#frame);
    if (moving) this.#frame = requestAnimationFrame(() => this.#paint(layout));
  }
}
