import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";
import { clockText } from "../../board/clock-words.ts";
import { counted } from "../../schema/words.ts";
import { Select } from "../ui/parts.tsx";
import type { Faults } from "./faults.ts";
import { describeScale, readScale, usualScale } from "./scale.ts";
import { TextField } from "./TextField.tsx";
import type { Terms } from "./terms.ts";

// The fields that the form for a new season shares with the one that changes it.

const CLOCK_SECONDS = [60, 300, 3_600, 14_400, 43_200, 86_400, 172_800, 259_200, 604_800];

export interface TermsForm {
  terms(): Terms;
  change(changes: Partial<Terms>): void;
  faults: Faults;
}

function TermField(props: {
  form: TermsForm;
  name: keyof Terms;
  label: string;
  hint?: string;
  numeric?: boolean;
}): JSX.Element {
  return (
    <TextField
      label={props.label}
      hint={props.hint}
      numeric={props.numeric}
      value={props.form.terms()[props.name]}
      fault={props.form.faults.at(props.name)}
      onInput={(value) => {
        props.form.faults.clear(props.name);
        props.form.change({ [props.name]: value });
      }}
    />
  );
}

export function SeasonNameField(props: { form: TermsForm }): JSX.Element {
  return <TermField form={props.form} name="name" label="The season's name" />;
}

export function ClockFields(props: { form: TermsForm; suggestedDays?: number }): JSX.Element {
  // A season that a program created can have any clock.
  const clocks = (): [string, string][] =>
    [...new Set([...CLOCK_SECONDS, Number(props.form.terms().clock) || 60])]
      .sort((a, b) => a - b)
      .map((seconds) => [`${seconds}`, clockText(seconds)]);
  const suggestion = (): string =>
    props.suggestedDays ? `${counted(props.suggestedDays, "day")} would suit this season. ` : "";
  return (
    <>
      <Select
        label="Time limit"
        options={[...clocks(), ["", "No limit"]]}
        value={props.form.terms().clock}
        onChange={(clock) => props.form.change({ clock })}
      />
      <TermField
        form={props.form}
        name="overdueAfterDays"
        label="Days until bots finish an overdue table"
        hint={`${suggestion()}Leave it empty for never.`}
        numeric
      />
    </>
  );
}

function scaleHint(typed: string, tableSize: number): string {
  const { points, fault } = readScale(typed);
  if (!points) return fault;
  const unused =
    points.length > tableSize ? ` A table has ${tableSize} places, so the rest are not used.` : "";
  return `${describeScale(points.length > 0 ? points : usualScale(tableSize), tableSize)}.${unused}`;
}

export function ScoringFields(props: {
  form: TermsForm;
  tableSize: number;
  days: number;
  isLastDayDrawn?: boolean;
}): JSX.Element {
  const bestDays = (): [string, string][] =>
    Array.from({ length: Math.max(props.days - 1, Number(props.form.terms().bestDays)) }, (_, index) => [
      `${index + 1}`,
      `Each member's best ${index === 0 ? "day" : `${index + 1} days`}`,
    ]);
  return (
    <>
      <TermField
        form={props.form}
        name="points"
        label="Points for each place"
        hint={scaleHint(props.form.terms().points, props.tableSize)}
      />
      <Select
        label="Days that count"
        options={[["", "Every day"], ...bestDays()]}
        value={props.form.terms().bestDays}
        onChange={(count) => props.form.change({ bestDays: count })}
      />
      <Show when={!props.isLastDayDrawn}>
        <Select
          label="The last day"
          options={[
            ["", "Is drawn like the others"],
            ["final", "Is a final, seated by the standings"],
          ]}
          value={props.form.terms().final}
          onChange={(final) => props.form.change({ final })}
        />
      </Show>
    </>
  );
}
