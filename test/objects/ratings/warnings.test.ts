import { expect, test } from "vitest";
import { noticeBlocks } from "../../../api/mail/writing/notices.ts";

test.each([
  ["missed", 1],
  ["missed", 3],
  ["reassigned", 3],
])("the %s mail, after %i missed turns, warns of the rating only if hers is at stake", (kind, missed) => {
  const warns = (rated) => {
    const view = { rated: true, status: "racing", you: { seat: 0, rated }, seats: [{ missed }] };
    return noticeBlocks({ kind }, { view }).some(({ text }) => text.includes("loses rating"));
  };
  expect([warns(true), warns(false)]).toEqual([true, false]);
});
