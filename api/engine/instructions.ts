import { accept, type Outcome } from "../platform/outcome.ts";
import { act } from "./moves.ts";
import { chooseExactly, type Instruction, type Reader, type Reading, type TypedText } from "./reading.ts";
import type { Question } from "./ruleset.ts";
import { eventsOfChoice, questionFor, type Step, type StepContext, stepFrom } from "./step.ts";

/** The steps to store, and why the rest of what the player typed was not done. */
export interface InstructionsApplied {
  steps: Step[];
  trouble: string | null;
  /** What she more likely meant, if her words could be read in two ways. */
  guess?: string | undefined;
}

/** What a player picked on a form, by id. The actions are taken first. */
export interface Picked {
  actions: readonly string[];
  choice: string | null;
}

const instructionsOf = ({ actions, choice }: Picked): Instruction[] => [
  ...actions.map((action) => ({ action, meaning: action })),
  ...(choice === null ? [] : [chooseExactly(choice, choice, true)]),
];

function applyInstruction(
  context: StepContext,
  seat: number,
  question: Question | null,
  instruction: Instruction,
): Outcome<Step | null> {
  if ("action" in instruction) {
    return context.snapshot.status === "racing" ? act(context, seat, instruction.action) : accept(null);
  }
  const id = instruction.choose(question);
  if (!id.ok) return id;
  const choice = question?.choices.find((offered) => offered.id === id.value);
  return accept(
    question && choice ? stepFrom(context, eventsOfChoice(context, seat, question, choice, "player")) : null,
  );
}

/**
 * Does what a person typed or picked, within her present turn.
 * If any instruction fails, none is done, unless chance has been used by then: taking that back would let her look before she chose.
 */
export function applyInstructions(
  context: StepContext,
  reader: Reader,
  seat: number,
  typed: TypedText | Picked,
): InstructionsApplied {
  const { rules } = context;
  let { snapshot } = context;
  const turn = snapshot.seats[seat]?.turn?.id;
  const asked = (): Question | null =>
    snapshot.seats[seat]?.turn?.id === turn ? questionFor(rules, snapshot, seat) : null;

  const first = asked();
  if (!first) return { steps: [], trouble: "You have nothing to decide now." };
  if ("lines" in typed && typed.lines.length === 0) return { steps: [], trouble: null };
  const instructions: Reading<Instruction[]> =
    "lines" in typed ? reader.read(snapshot.state, seat, first, typed) : accept(instructionsOf(typed));
  if (!instructions.ok) return { steps: [], trouble: instructions.detail, guess: instructions.guess };

  const steps: Step[] = [];
  let irreversible = false;
  for (const instruction of instructions.value) {
    const step = applyInstruction({ ...context, snapshot }, seat, asked(), instruction);
    if (!step.ok)
      return { steps: irreversible ? steps : [], trouble: step.errors?.[0]?.message ?? step.detail };
    if (!step.value?.events.length) continue;
    steps.push(step.value);
    snapshot = step.value.snapshot;
    irreversible ||= "irreversible" in instruction && instruction.irreversible;
  }
  return { steps, trouble: null };
}

/**
 * What some typed words would do, in plain words; null if they would be refused or do nothing.
 * The check stops at the first use of chance, so that the answer tells nothing of a draw or a roll.
 */
export function meaningOf(
  context: StepContext,
  reader: Reader,
  seat: number,
  typed: TypedText,
): string | null {
  const { rules } = context;
  let { snapshot } = context;
  const question = questionFor(rules, snapshot, seat);
  const instructions = question && reader.read(snapshot.state, seat, question, typed);
  if (!instructions?.ok) return null;
  for (const instruction of instructions.value) {
    const step = applyInstruction(
      { ...context, snapshot },
      seat,
      questionFor(rules, snapshot, seat),
      instruction,
    );
    if (!step.ok) return null;
    if ("irreversible" in instruction && instruction.irreversible) break;
    snapshot = step.value?.snapshot ?? snapshot;
    if (snapshot.seats[seat]?.turn?.id !== context.snapshot.seats[seat]?.turn?.id) break;
  }
  return instructions.value.flatMap(({ meaning }) => meaning || []).join("; ") || null;
}
