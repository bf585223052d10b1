import type { JSX } from "@solidjs/web";
import { createSignal, onSettled, Show } from "solid-js";
import { Form } from "../ui/parts.tsx";
import "./account.css";

interface Question {
  question: string;
  /** The label of the button that goes ahead. */
  yes: string;
  /** Gets any fields among the children. */
  act(form: FormData): Promise<unknown>;
  /** What it will cost her. */
  children: JSX.Element;
}

function Dialog(props: Question & { onClose(): void }): JSX.Element {
  let dialog: HTMLDialogElement | undefined;
  onSettled(() => dialog?.showModal());
  const act = async (form: FormData): Promise<void> => {
    await props.act(form);
    dialog?.close();
  };
  return (
    <dialog ref={dialog} class="panel ask-first" aria-label={props.question} onClose={() => props.onClose()}>
      <h2>{props.question}</h2>
      <Form onSubmit={act}>
        {props.children}
        <div class="row">
          <button type="button" autofocus onClick={() => dialog?.close()}>
            Go back
          </button>
          <button type="submit" class="costly">
            {props.yes}
          </button>
        </div>
      </Form>
    </dialog>
  );
}

/** A button for something that cannot be undone. It says what will be lost, and acts only if she then agrees. */
export function AskFirst(
  props: Question & {
    label: string;
    /** For a screen reader, where many buttons have one label. */
    fullLabel?: string;
    class?: string;
  },
): JSX.Element {
  const [isAsking, setAsking] = createSignal(false);
  return (
    <div>
      <button type="button" class={props.class} aria-label={props.fullLabel} onClick={() => setAsking(true)}>
        {props.label}
      </button>
      <Show when={isAsking()}>
        <Dialog question={props.question} yes={props.yes} act={props.act} onClose={() => setAsking(false)}>
          {props.children}
        </Dialog>
      </Show>
    </div>
  );
}
