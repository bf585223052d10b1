import { expect, test } from "vitest";
import { judge } from "../../support/replies.ts";
import { generateReply } from "../../support/reply-generator.ts";

test("of 10,000 generated replies none is misread, and at least 95% of the plain ones are sure", () => {
  const replies = Array.from({ length: 10_000 }, (_, number) => {
    const { kind, position, name, words, mail, allowed } = generateReply(number);
    const { made } = judge(position, mail, name);
    return { kind, name, words, made, isMisread: !allowed.includes(made) };
  });
  expect(replies.filter(({ isMisread }) => isMisread).slice(0, 5)).toEqual([]);
  const plain = replies.filter(({ kind }) => kind === "plain");
  expect(plain.length).toBeGreaterThan(4_000);
  expect(plain.filter(({ made }) => made).length / plain.length).toBeGreaterThanOrEqual(0.95);
});
