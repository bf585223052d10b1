import type { Pointer } from "../../board/pointer.ts";
import type { NewGameInput, View } from "../../schema/rulesets.ts";

// A lesson is pure: a view and what she has been told go in, and tips come out.

/** What a tip points at, on the board and among her controls. */
export interface Subject extends Pointer {
  /** A CSS selector for the cards or buttons concerned. */
  controls?: string;
}

/** An idea at work in the race as it stands. */
export interface Example extends Subject {
  /** What is happening, if the rule alone does not say it. */
  text?: string;
}

export interface Idea<Own extends View = View> {
  id: string;
  title: string;
  /** The idea in general. It is told after the example, or alone if none came up. */
  rule: string;
  /** The ids of the ideas whose words it uses. They come earlier in the lesson, and are told first. */
  needs?: readonly string[];
  /** Set if its moment soon passes, so that it cannot wait for its turn. */
  urgent?: boolean;
  /** Null unless the idea matters in this position. */
  example(view: Own): Example | null;
}

export interface Lesson<Own extends View = View> {
  /** The options of its race, which include its course. */
  options: NewGameInput["options"];
  /** The goal comes first. Of two ideas that matter at once, the earlier is told first. */
  ideas: readonly Idea<Own>[];
  /** How many new ideas one decision may bring, besides the goal, urgent ones and any that they need. */
  ideasAtOnce: number;
  /** Whether this may be her last round, so that what is left must be told now. */
  mayEnd(view: Own): boolean;
}

export interface Tip extends Subject {
  idea: string;
  title: string;
  text: string;
}

/** The seats of a lesson's race. */
export const LESSON_SEATS = [
  { kind: "me" },
  { kind: "bot", level: "novice" },
  { kind: "bot", level: "novice" },
] as const;

/** The tips for her open decision or for the finish, in order, given the ids of the ideas that were `told` before it. */
export function tipsFor<Own extends View>(lesson: Lesson<Own>, view: Own, told: readonly string[]): Tip[] {
  const isRacing = view.status === "racing";
  if (isRacing ? !view.you?.decision : !view.result) return [];
  const untold = lesson.ideas.filter(({ id }) => !told.includes(id));
  const exampleOf = (idea: Idea<Own>): Example | null => (isRacing ? idea.example(view) : null);
  const room = lesson.ideasAtOnce + (untold[0] === lesson.ideas[0] ? 1 : 0);
  const due = new Set(
    !isRacing || lesson.mayEnd(view)
      ? untold
      : untold.filter(exampleOf).filter(({ urgent }, index) => urgent || index < room),
  );
  // A set is iterated as it grows, so this reaches what those ideas need in their turn.
  for (const { needs = [] } of due) for (const idea of untold) if (needs.includes(idea.id)) due.add(idea);
  return untold
    .filter((idea) => due.has(idea))
    .map((idea) => {
      const { text, ...subject } = exampleOf(idea) ?? {};
      return {
        ...subject,
        idea: idea.id,
        title: idea.title,
        text: text ? `${text} ${idea.rule}` : idea.rule,
      };
    });
}
