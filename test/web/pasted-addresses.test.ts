import { expect, test } from "vitest";
import { addressesIn } from "../../web/club/pasted-addresses.ts";

test.each([
  ['"Ana, A." <ana@example.org>; Ben <ben@example.org>', ["ana@example.org", "ben@example.org"]],
  ["Ana\tana@example.org\nAna again\tANA@example.org\n", ["ana@example.org"]],
  ["mailto:o'neil@example.org, ben@", ["o'neil@example.org", "ben@"]],
  ["Ana and Ben", []],
])("the addresses in %j", (pasted, addresses) => {
  expect(addressesIn(pasted)).toEqual(addresses);
});
