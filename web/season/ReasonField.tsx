import type { JSX } from "@solidjs/web";

export function ReasonField(props: { required?: boolean }): JSX.Element {
  return (
    <label>
      {props.required ? "Reason" : "Reason, if you wish"}. Members see it in the log.
      <input name="reason" dir="auto" autocomplete="off" required={props.required} />
    </label>
  );
}

export const reasonIn = (form: FormData): string | undefined =>
  String(form.get("reason")).trim() || undefined;
