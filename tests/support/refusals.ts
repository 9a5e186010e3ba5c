import { expect } from "vitest";

export const json = ({ stdout }) => JSON.parse(stdout);

export function expectRefusal({ status, stdout, stderr }, cause) {
  expect([status, stdout, stderr.trimEnd().split("\n").length]).toEqual([2, "", 1]);
  expect(stderr).toMatch(cause);
}
