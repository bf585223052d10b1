import type { JSX } from "@solidjs/web";
import { flush } from "solid-js";
import { Form } from "../ui/parts.tsx";

/** Lengthens the list of races that it follows. The focus goes to the first new race, as the button moves or goes. */
export function ShowMore(props: { label: string; list: string; show(): Promise<void> }): JSX.Element {
  const links = (): NodeListOf<HTMLElement> =>
    document.querySelectorAll(`section[aria-label="${props.list}"] li > a`);
  const show = async (): Promise<void> => {
    const before = links().length;
    await props.show();
    flush();
    links()[before]?.focus();
  };
  return (
    <Form onSubmit={show}>
      <button type="submit">{props.label}</button>
    </Form>
  );
}
