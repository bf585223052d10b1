import type { Context } from "hono";
import type { HttpEnv } from "../router.ts";

/** The text fields of a posted form, trimmed. */
export interface PostedForm {
  /** Empty if there is no such field. */
  field(name: string): string;
  /** Every value of a name that is not empty. */
  fields(name: string): string[];
  /** The name of each field that was sent. */
  names: string[];
}

export async function formOf(c: Context<HttpEnv>): Promise<PostedForm> {
  const form = await c.req.formData().catch(() => new FormData());
  const fields = (name: string): string[] =>
    form.getAll(name).flatMap((value) => (typeof value === "string" && value.trim()) || []);
  return { fields, names: [...new Set(form.keys())], field: (name) => fields(name)[0] ?? "" };
}
