import type { Layout } from "../../board/layout.ts";
import { edgeOf, html, inkOn, type Markup } from "../../board/markup.ts";
import { DRAWINGS } from "../../board/rulesets.ts";
import { drawPlayer } from "../../board/seat-names.ts";
import { headingOf, stageWord, teamsInOrder, whyCancelled } from "../../board/words.ts";
import type { ApiResponse } from "../../client/transport.ts";
import type { Feed } from "../../schema/api/embedding.ts";
import type { Story, View } from "../../schema/rulesets.ts";
import { counted } from "../../schema/words.ts";
import { type News, Poller } from "../network/poller.ts";
import { captionOf } from "../playback/caption.ts";
import { Screen } from "../playback/screen.ts";
import { type FetchStory, type Moment, Timeline } from "../playback/timeline.ts";
import { spectate } from "./spectate.ts";

const FRAME = html`<header><a target="_blank" rel="noopener"></a><span></span></header><div class="board"></div><ul class="weather" aria-label="Weather"></ul>
<div class="controls"><button type="button"></button><select aria-label="Stage"></select><input type="range" min="0" aria-label="Round"><output></output></div>
<p class="said"></p><div class="standings"></div><p class="trouble" role="status"></p>`;

/** A frame has no room for more than eight. */
const ridersListed = ({ seats }: View): number => Math.max(8, window === top ? 2 * seats.length : 0);

const bib = (label: string, colour: string): Markup =>
  html`<svg width="26" height="19" aria-hidden="true"><rect x=".5" y=".5" width="25" height="18" rx="4" fill="${colour}" stroke="${edgeOf(colour)}" stroke-opacity=".5"/><text x="13" y="14" text-anchor="middle" fill="${inkOn(colour)}">${label}</text></svg>`;

/** What each kind of weather on the road does, for a spectator who has not read the rules. A board with a key says so itself. */
const forecastOf = ({ key, weather = [] }: Layout): Markup =>
  html`${weather.map(({ name, effect }) => (effect && !key ? html`<li><b>${name}:</b> ${effect}.</li>` : null))}`;

/** In a season, what a team's points do not show: the races that it has won, and who sits this one out. */
function seasonNoteOf({ state }: View, seat: number): Markup | null {
  if (!("raceRankings" in state)) return null;
  const wins = state.raceRankings.filter(([winner]) => winner === seat).length;
  const notes = [
    ...(wins > 0 ? [`${counted(wins, "race")} won`] : []),
    ...state.riders.flatMap((rider) =>
      rider.seat === seat && rider.status === "resting" ? `${rider.name} rests` : [],
    ),
  ];
  return notes.length > 0 ? html`<small>${notes.join(" · ")}</small>` : null;
}

function standingsOf(view: View): Markup {
  const { state, result } = view;
  const scored = state.points.some(Boolean);
  const riders = DRAWINGS[view.ruleset]
    .figures(view)
    .filter(({ note }) => note)
    .slice(0, ridersListed(view));
  const teams = teamsInOrder(view);
  return html`<ol aria-label="Teams">${teams.map(
    (team) =>
      html`<li>${bib("", team.colour)}<span>${drawPlayer(team)} (${team.team})${seasonNoteOf(view, team.seat)}</span><b>${team.seat === result?.winner ? "★ " : ""}${scored ? (state.points[team.seat] ?? 0) : ""}</b></li>`,
  )}</ol><ol aria-label="Riders">${riders.map(({ name, label, colour, note }) => html`<li>${bib(label, colour)}<span>${name}</span><i>${note}</i></li>`)}</ol>`;
}

/** One race, live, in a plain element. It sends no token and no cookie, so it is only ever a spectator. */
export class Broadcast {
  readonly #root: HTMLElement;
  readonly #site: string;
  readonly #follows: boolean;
  readonly #poller = new Poller(() => this.#check(), { quickestMs: 2_000, slowestMs: 30_000 });
  readonly #firstId: string;
  #id: string;
  /** The last answer that was shown, which the next poll follows on from. */
  #shown: Feed | null = null;
  /** The stories that came with the latest answer. */
  #stories: Feed["stories"] = [];
  /** A rematch that has yet to start. The race on show is over, so only the rematch is polled. */
  #awaited: string | null = null;
  #show: { screen: Screen; timeline: Timeline } | null = null;
  #moment: Moment | null = null;
  #closed = false;

  constructor(root: HTMLElement, site: string, id: string, follows: boolean) {
    [this.#root, this.#site, this.#id, this.#follows] = [root, site, id, follows];
    this.#firstId = id;
    this.#say("Loading the race…");
    this.#poller.start();
  }

  close(): void {
    this.#closed = true;
    this.#poller.stop();
    this.#strike();
  }

  #strike(): void {
    this.#show?.screen.close();
    this.#show?.timeline.close();
    this.#show = null;
  }

  #say(message: string): void {
    this.#strike();
    this.#root.innerHTML = html`<p class="notice" role="status">${message}</p>`.markup;
  }

  #part<Part extends HTMLElement>(selector: string): Part {
    return this.#root.querySelector(selector) as Part;
  }

  /** Null if there is no such race. */
  async #get<Body>(path: string): Promise<ApiResponse<Body> | null> {
    const response = await spectate<Body>(this.#site, `/games/${path}`);
    if (this.#closed) throw new Error("The widget has been closed.");
    return response;
  }

  /** Follows rematches from one of them, to the one that waits in its lobby and the last that has started. */
  async #rematchesFrom(id: string): Promise<{ awaited: string | null; started: string | null }> {
    const view = (await this.#get<View>(id))?.body;
    const later = view?.rematch
      ? await this.#rematchesFrom(view.rematch)
      : { awaited: view?.status === "lobby" ? id : null, started: null };
    const hasStarted = view?.status === "racing" || view?.status === "finished";
    return { awaited: later.awaited, started: later.started ?? (hasStarted ? id : null) };
  }

  /** After a rematch is cancelled, its players may ask for the next one in the race before it. */
  #followFrom(view: View | undefined): string | null {
    const isCancelledRematch = view?.status === "cancelled" && view.id !== this.#firstId;
    return isCancelledRematch ? this.#firstId : (view?.rematch ?? null);
  }

  /** A stage that the feed did not bring, as for a replay, takes a request of its own. */
  async #story(id: string, stage: number, after: number): Promise<Story> {
    const { story } = this.#stories.find((one) => one.stage === stage && one.after <= after) ?? {};
    if (story) return { ...story, beats: story.beats.filter(({ seq }) => seq > after) };
    const response = await this.#get<Story>(`${id}/story?stage=${stage}&after=${after}`);
    if (!response) throw new Error("The race has gone.");
    return response.body;
  }

  async #check(): Promise<News> {
    try {
      const id = this.#id;
      const query = this.#shown ? `?after=${this.#shown.next}` : "";
      const response = this.#awaited ? { body: null } : await this.#get<Feed | null>(`${id}/feed${query}`);
      if (!response) {
        this.#say("This race is private, or does not exist.");
        return "done";
      }
      const feed = response.body;
      const rematch = this.#awaited ?? (this.#follows ? this.#followFrom((feed ?? this.#shown)?.view) : null);
      const rematches = rematch ? await this.#rematchesFrom(rematch) : null;
      // Another check has moved on to a rematch meanwhile.
      if (id !== this.#id) return "same";
      if (rematches?.started) {
        [this.#id, this.#shown, this.#awaited] = [rematches.started, null, null];
        this.#strike();
        return this.#check();
      }
      if (feed) {
        this.#stories = feed.stories;
        await this.#present(feed.view);
        this.#shown = feed;
      }
      this.#awaited = rematches?.awaited ?? null;
      this.#part(".trouble").textContent = "";
      const status = this.#shown?.view.status;
      if (!this.#follows && (status === "finished" || status === "cancelled")) return "done";
      return feed ? "changed" : "same";
    } catch {
      if (this.#show) this.#part(".trouble").textContent = "The race cannot be reached. Trying again.";
      else if (!this.#closed) this.#say("The race cannot be reached. Trying again.");
      return "same";
    }
  }

  #stage(view: View): { screen: Screen; timeline: Timeline } {
    this.#root.innerHTML = FRAME.markup;
    const screen = new Screen(this.#part(".board"));
    const story: FetchStory = (stage, after) => this.#story(view.id, stage, after);
    const timeline = new Timeline(DRAWINGS[view.ruleset], view, story, (moment) => this.#cut(screen, moment));
    const [stages, rounds] = [
      this.#part<HTMLSelectElement>("select"),
      this.#part<HTMLInputElement>(".controls input"),
    ];
    const seek = (round: number): unknown =>
      timeline.seek(stages.selectedIndex + 1, round).catch(() => timeline.goLive());
    this.#part(".controls button").onclick = () =>
      this.#moment?.playing ? timeline.pause() : timeline.play();
    stages.onchange = () => seek(0);
    rounds.oninput = () => seek(rounds.valueAsNumber);
    return { screen, timeline };
  }

  async #present(view: View): Promise<void> {
    this.#show ??= this.#stage(view);
    Object.assign(this.#part("header a"), {
      href: `${this.#site}/games/${view.id}`,
      textContent: view.title,
    });
    const stages = view.state.stages
      .slice(0, view.state.stage)
      .map((_, index) => html`<option>${stageWord(view)} ${index + 1}</option>`);
    const select = this.#part<HTMLSelectElement>("select");
    if (select.length !== stages.length)
      Object.assign(select, { innerHTML: html`${stages}`.markup, hidden: stages.length < 2 });
    select.ariaLabel = stageWord(view);
    this.#part(".standings").innerHTML = standingsOf(view).markup;
    await this.#show.timeline.follow(view);
    if (view.cancelledBy) this.#part(".said").textContent = whyCancelled(view);
  }

  /** Says how far the race has come, or which of its earlier stages is on show. */
  #head(view: View, stage = view.state.stage): void {
    const { name, progress } = headingOf(view, stage);
    this.#part("header span").textContent = stage === view.state.stage ? progress : `${progress} of ${name}`;
    this.#part("header").classList.toggle("live", view.status === "racing" && stage === view.state.stage);
  }

  #cut(screen: Screen, moment: Moment): void {
    if (screen !== this.#show?.screen) return;
    this.#moment = moment;
    this.#head(moment.view, moment.stage);
    screen.show(moment.scene);
    this.#part(".controls").hidden = moment.rounds === 0 && moment.stage === 1;
    this.#part(".controls button").textContent = moment.playing ? "Pause" : moment.live ? "Replay" : "Play";
    this.#part<HTMLSelectElement>("select").selectedIndex = moment.stage - 1;
    Object.assign(this.#part(".controls input"), { max: moment.rounds, value: moment.round });
    this.#part(".standings").classList.toggle("later", !moment.live || moment.playing);
    this.#part(".controls input").ariaValueText = moment.when;
    this.#part("output").textContent = moment.when;
    this.#part(".weather").innerHTML = forecastOf(moment.scene.layout).markup;
    this.#part(".said").textContent = captionOf(moment);
  }
}
