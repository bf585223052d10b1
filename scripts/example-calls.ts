import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../cli/failure.ts";

// What the walks through the API share.

// biome-ignore lint/suspicious/noExplicitAny: the tests check every recorded value against its schema.
export type Answer = any;
export type Call = (
  operationId: string,
  token: string | null,
  body?: unknown,
  ...ids: (string | number)[]
) => Promise<Answer>;

export async function eventually<Value>(find: () => Promise<Value | undefined>): Promise<Value> {
  for (let tries = 0; tries < 600; tries++) {
    const found = await find();
    if (found) return found;
    await sleep(50);
  }
  throw new Failure("The server never got there.");
}
