import type { JSX } from "@solidjs/web";
import { Form } from "../ui/parts.tsx";

/** The routes by which she answers. */
export type OfferAnswer = "join" | "decline";

/** The two answers to a seat that is kept for her. */
export function OfferButtons(props: { answer(route: OfferAnswer): Promise<void> }): JSX.Element {
  return (
    <Form class="row offer" onSubmit={(form) => props.answer(form.has("decline") ? "decline" : "join")}>
      <button type="submit" class="primary">
        Take the seat
      </button>
      <button type="submit" name="decline">
        Decline
      </button>
    </Form>
  );
}
