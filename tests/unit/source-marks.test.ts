import { expect, test } from "vitest";
import { linesNamed, withoutMarker } from "../../web/src/formats/source-marks.ts";

const lines = [
  "module adder #(",
  "  Idle ,Done:",
  "\tStep1:      row_o = key ? Step2 : Step3;",
  "  end else begin : divide",
  "  default: a = 0;",
  "  default: a = 1;  // @default\r",
  "  // Step4: only a comment",
];

test.each([
  ["adder", [0]],
  ["Idle", [1]],
  ["Done", [1]],
  ["Step1", [2]],
  ["divide", [3]],
  ["default", [5]],
  ["Step", []],
  ["Step2", []],
  ["Step4", []],
])("%s names the lines %j", (name, expected) => expect(linesNamed(lines, name)).toEqual(expected));

test("a marker is not shown, and any other comment is", () => {
  expect(["a = 1;  // @start", "a = 1;  // see @start"].map(withoutMarker)).toEqual([
    "a = 1;",
    "a = 1;  // see @start",
  ]);
});
