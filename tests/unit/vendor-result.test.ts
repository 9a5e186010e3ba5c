import { expect, test } from "vitest";
import { parseClock, parseCount, parseLabel } from "../../web/src/formats/vendor-result.ts";

test.each([
  "4 ns",
  "4ns",
  " 4.000 NS ",
  "4,0 ns",
  "4\u00a0ns",
  "250 MHz",
  "250.00MHz",
  "250,0 mhz",
  "0.25 GHz",
  ".25 GHz",
  "4,000 ps",
])("the clock %j is 4 ns", (text) => expect(parseClock(text).value).toBeCloseTo(4));

test.each([
  ["250", /with its unit/],
  ["", /with its unit/],
  ["4,125 ns", /could be 4\.125 or 4125/],
  ["0 MHz", /above 0/],
  ["-4 ns", /above 0/],
  ["fast ns", /must be a number/],
  ["4 MHz ns", /must be a number/],
])("the clock %j is refused", (text, message) => expect(() => parseClock(text)).toThrow(message));

test.each(["7400", "7,400", "7 400", "7.4k", "7400 LUTs", "7,400 LUT4s", "7400 ALMs"])("%j is 7,400", (text) =>
  expect(parseCount(text, "It").value).toBe(7400),
);

test.each(["7.4", "7.400", "7.000", "0", "7,4", "200 MHz", "many"])("%j is no count", (text) =>
  expect(() => parseCount(text, "It")).toThrow(/^It must be/),
);

test("a label is one line, and is neither empty nor long", () => {
  expect(parseLabel(" Artix-7,\r\n Vivado ", "it").value).toBe("Artix-7, Vivado");
  expect(() => parseLabel(" ", "the device")).toThrow("Enter the device.");
  expect(() => parseLabel("x".repeat(61), "it")).toThrow(/limit of 60/);
});

test("an empty count is called missing", () =>
  expect(() => parseCount(" ", "The number of LUTs")).toThrow("The number of LUTs is missing."));
