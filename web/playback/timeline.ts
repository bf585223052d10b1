import type { Drawing, Figure, Layout } from "../../board/layout.ts";
import type { Beat, Bookmark } from "../../schema/api/story.ts";
import type { Story, View } from "../../schema/rulesets.ts";
import { describeCursor, figuresAt, roundAt, roundEnds } from "./beats.ts";
import { linedUp, withFinishers } from "./finishers.ts";
import { isStill, type Scene } from "./screen.ts";

/** What is on show. */
export interface Moment {
  scene: Scene;
  view: View;
  stage: number;
  beats: Beat[];
  /** The beats of the stages that lead up to this one, as far back as they have been loaded. */
  earlier: Beat[][];
  cursor: number;
  round: number;
  rounds: number;
  /** Such as "After round 3" or "During round 4". */
  when: string;
  playing: boolean;
  /** Whether it is the race as it stands, or is catching up with that. */
  live: boolean;
}

/** Gives the part of a stage's story that follows `after`. */
export type FetchStory = (stage: number, after: number) => Promise<Story>;

const BEAT_MS = { stage: 500, round: 150, news: 800, routine: 170 };
/** Of a long absence, only the last rounds are animated. */
const ROUNDS_TO_CATCH_UP = 3;
/** With more beats than this still to come, a live race is hurried. */
const UNHURRIED_BEATS = 10;

/** Plays a game's story: as it comes, since a last visit, or from any round. */
export class Timeline {
  readonly #drawing: Drawing;
  readonly #fetch: FetchStory;
  readonly #onChange: (moment: Moment) => void;
  readonly #stages = new Map<number, Story & { layout: Layout }>();
  #view: View;
  #stage = 0;
  #cursor = 0;
  #live = true;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Loads go in turn, so that no beat is added twice. */
  #loading: Promise<unknown> = Promise.resolve();

  constructor(drawing: Drawing, view: View, fetch: FetchStory, onChange: (moment: Moment) => void) {
    [this.#drawing, this.#view, this.#fetch, this.#onChange] = [drawing, view, fetch, onChange];
  }

  /** Takes a new view. With the first, `since` says what she has seen already. */
  async follow(view: View, since?: Bookmark): Promise<void> {
    const { stage } = view.state;
    const namesPlayers = view.seats.some(({ formerPlayers }) => formerPlayers.length > 0);
    if (namesPlayers && view.revision > this.#view.revision) await this.#reword();
    const from = this.#stage || Math.max(stage - 1, Math.min(since?.stage ?? stage, stage));
    for (const number of new Set([from, stage])) await this.#load(number, view.seq);
    if (view.seq < this.#view.seq) return;
    this.#view = view;
    if (this.#stage === 0) {
      this.#stage = from;
      const unseen = this.#beats.findIndex(({ seq }) => seq > (since?.seq ?? Infinity));
      this.#cursor =
        unseen < 0
          ? this.#beats.length
          : Math.max(unseen, roundEnds(this.#beats).at(-1 - ROUNDS_TO_CATCH_UP) ?? 0);
    }
    if (this.#live && (isStill() || document.hidden)) this.goLive();
    else if (this.#live && !this.#timer) this.#run(0);
    else if (!this.#timer) this.#tell(0);
  }

  /** Loads every stage from this one on, so that all of them can be told. */
  async loadFrom(first: number): Promise<void> {
    const { state, seq } = this.#view;
    const wanted = state.stages
      .map((_, index) => index + 1)
      .filter((stage) => stage >= first && stage < state.stage && !this.#stages.get(stage)?.over);
    for (const stage of wanted.reverse()) await this.#load(stage, seq);
    if (wanted.length > 0 && !this.#timer) this.#tell(0);
  }

  /** Shows the end of a round, or with 0 the start line. */
  async seek(stage: number, round: number): Promise<void> {
    this.close();
    this.#live = false;
    await this.#load(stage, this.#view.seq);
    this.#stage = stage;
    const ends = roundEnds(this.#beats);
    this.#cursor = ends[round] ?? this.#beats.length;
    if (stage === this.#view.state.stage && round >= ends.length - 1) this.goLive();
    else this.#tell(250);
  }

  /** Plays on from here, or from the start if this is the end. */
  play(): void {
    if (this.#cursor === this.#beats.length) this.#cursor = roundEnds(this.#beats)[0] ?? 0;
    this.#live = false;
    this.close();
    this.#run(0);
  }

  pause(): void {
    this.close();
    this.#live = false;
    this.#tell(0);
  }

  goLive(): void {
    this.close();
    this.#stage = this.#view.state.stage;
    this.#cursor = this.#beats.length;
    this.#live = true;
    this.#tell(200);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  get #beats(): Beat[] {
    return this.#stages.get(this.#stage)?.beats ?? [];
  }

  #beatsBefore(stage: number): Beat[][] {
    const story = this.#stages.get(stage - 1);
    return story?.over ? [...this.#beatsBefore(stage - 1), story.beats] : [];
  }

  #load(stage: number, seq: number): Promise<unknown> {
    const load = async (): Promise<void> => {
      const known = this.#stages.get(stage);
      if (known && (known.over || known.seq >= seq)) return;
      const more = await this.#fetch(stage, known?.seq ?? 0);
      // The first stage's story may be loaded during a draft, before its weather is drawn.
      const weather = more.beats.find((beat) => beat.weather)?.weather;
      const layout = known && !weather ? known.layout : this.#drawing.layOut(more.course, weather);
      this.#stages.set(stage, { ...more, layout, beats: [...(known?.beats ?? []), ...more.beats] });
    };
    this.#loading = this.#loading.then(load, load);
    return this.#loading;
  }

  /** Fetches the story again, as the name of a player who has left may have been changed or erased. */
  #reword(): Promise<unknown> {
    const reword = async (): Promise<void> => {
      for (const [stage, known] of this.#stages) {
        const { beats } = await this.#fetch(stage, 0);
        this.#stages.set(stage, { ...known, beats: beats.slice(0, known.beats.length) });
      }
    };
    this.#loading = this.#loading.then(reword, reword);
    return this.#loading;
  }

  /** Shows where the cursor is, and moves it on after a while. */
  #run(ms: number): void {
    const step = (): void => {
      const beat = this.#beats[this.#cursor];
      const { stage } = this.#view.state;
      if (beat) {
        const isSetUp = roundAt(this.#beats, ++this.#cursor) === 0;
        const haste = this.#live
          ? Math.max(1, ((this.#beats.length - this.#cursor) / UNHURRIED_BEATS) ** 1.5)
          : 1;
        this.#run(isSetUp ? 60 * beat.moves.length + 1 : Math.ceil(BEAT_MS[beat.kind] / haste));
      } else if (this.#stage === stage) this.goLive();
      else if (this.#live) {
        [this.#stage, this.#cursor] = [stage, 0];
        this.#run(BEAT_MS.stage);
      } else this.pause();
    };
    const isCaughtUp =
      this.#live && this.#stage === this.#view.state.stage && this.#cursor === this.#beats.length;
    if (isCaughtUp && ms === 0) this.close();
    else this.#timer = setTimeout(step, ms);
    this.#tell(ms * 0.9);
  }

  /** The riders at the cursor. `finished` says whether the stage on show is over. */
  #figures(cast: Figure[], { beats, course }: Story, finished: boolean): Figure[] {
    const cursor = this.#cursor;
    // A player who is choosing needs the road as it stands, with the finishers' squares free.
    if (this.#live && !this.#timer)
      return this.#view.you?.decision ? cast : withFinishers(cast, beats, cursor);
    // Jerseys change hands when a stage ends, so a finished stage is replayed without them.
    const castThen = finished ? cast.map((figure) => ({ ...figure, jersey: undefined })) : cast;
    const figures = figuresAt(castThen, beats, cursor);
    return finished && cursor === beats.length
      ? linedUp(figures, beats, (place, count) => this.#drawing.finishSpot(course, place, count))
      : withFinishers(figures, beats, cursor);
  }

  #tell(ms: number): void {
    const story = this.#stages.get(this.#stage);
    if (!story) return;
    const { beats, layout } = story;
    const [view, cursor, playing] = [this.#view, this.#cursor, this.#timer !== undefined];
    const cast = this.#drawing.figures(view);
    const finished = this.#stage < view.state.stage || view.result !== null;
    const moved = playing ? (beats[cursor - 1]?.moves.map(({ rider }) => rider) ?? []) : [];
    const own = view.result ? [] : cast.filter(({ seat }) => seat === view.you?.seat).map(({ id }) => id);
    const focus = moved.length > 0 ? moved : own;
    const figures = this.#figures(cast, story, finished);
    const [round, rounds] = [roundAt(beats, cursor), roundEnds(beats).length - 1];
    this.#onChange({
      scene: { layout, figures, focus, ms },
      view,
      stage: this.#stage,
      beats,
      earlier: this.#beatsBefore(this.#stage),
      cursor,
      round,
      rounds,
      when: describeCursor(beats, cursor, finished),
      playing,
      live: this.#live,
    });
  }
}
