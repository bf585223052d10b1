import { createSignal, flush } from "solid-js";
import { RequestFailure } from "../network/api.ts";

interface Fault {
  /** A dotted path in the request, such as `raceDays.2.startsAt`. */
  field: string;
  message: string;
}

/** A fault that the page found itself, before anything was sent. */
export class FieldError extends Error {
  readonly errors: Fault[];

  constructor(field: string, message: string) {
    super(message);
    this.errors = [{ field, message }];
  }
}

export interface Faults {
  /** What is wrong with a field, or with any part of it. */
  at(field: string): string | null;
  clear(field: string): void;
  /** Runs `work`. If it is refused, the faults are shown at their fields, the first of them gets the focus, and the error is thrown on. */
  catching(work: () => Promise<unknown>): Promise<void>;
}

const isWithin = ({ field }: Fault, path: string): boolean => `${field}.`.startsWith(`${path}.`);

export function createFaults(): Faults {
  const [faults, setFaults] = createSignal<Fault[]>([]);
  return {
    at: (field) => faults().find((fault) => isWithin(fault, field))?.message ?? null,
    clear: (field) => setFaults((all) => all.filter((fault) => !isWithin(fault, field))),
    async catching(work) {
      const form = document.activeElement?.closest("form") ?? document;
      setFaults([]);
      await work().catch((error) => {
        if (error instanceof FieldError || error instanceof RequestFailure) setFaults(error.errors);
        flush();
        form.querySelector<HTMLElement>('[aria-invalid="true"], .fault[tabindex]')?.focus();
        throw error;
      });
    },
  };
}
