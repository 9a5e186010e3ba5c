import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { ladderscope, scratchFolder } from "../support/commands.ts";
import { expectRefusal, json } from "../support/refusals.ts";

const inScratch = scratchFolder(afterAll);
const cost = (...args) => ladderscope("cost", "--bits", "163", ...args, "--json");

test("cost counts the paper's hybrid, pruned and padded", () => {
  expect(json(cost("--method", "karatsuba", "--leaf", "41"))).toMatchObject({
    plan: "karatsuba/41",
    and: 15_048,
    xor: 15_937,
    xorDepth: 12,
    cycles: 1,
    flipFlops: 0,
    luts: expect.any(Number),
    lutLevels: expect.any(Number),
  });
  expect(json(cost("--method", "karatsuba", "--leaf", "41", "--padded"))).toMatchObject({ and: 15_129, xor: 16_024 });
  expect(json(cost("--method", "karatsuba"))).toMatchObject({ and: 5576, xor: 25_461 });
});

test("cost includes the reduction only when asked, in the Verilog too", () => {
  const { xor } = json(
    cost("--method", "schoolbook", "--poly", "x^163 + x^7 + x^6 + x^3 + 1", "--verilog", inScratch("m.v")),
  );
  expect(xor).toBeGreaterThan(26_244 + 3 * 162);
  expect(readFileSync(inScratch("m.v"), "utf8")).toContain(
    "module multiplier (\n  input  wire [162:0] a,\n  input  wire [162:0] b,\n  output wire [162:0] p\n);",
  );
});

test("cost gives the same object for a plan that search printed", () => {
  const found = json(ladderscope("search", "--bits", "163", "--json")).at(-1);
  expect(json(cost("--plan", found.plan))).toEqual(found);
  const [quickest] = json(
    ladderscope("search", "--bits", "163", "--poly", "B-163", "--max-luts", "5,000", "--mhz", "100 MHz", "--json"),
  );
  expect(quickest).toMatchObject(json(cost("--plan", quickest.plan, "--poly", "B-163")));
});

test("search names the nearest miss when nothing fits", () => {
  const result = ladderscope("search", "--bits", "163", "--poly", "B-163", "--max-luts", "50", "--json");
  expect([result.status, json(result)]).toEqual([0, []]);
  expect(result.stderr).toMatch(/nearest miss is bit-serial, which needs about \d+ LUTs/);
});

test.each([
  [["cost", "--bits", "1025", "--method", "raik"], /from 2 to 1024/],
  [["cost", "--bits", "8"], /--method or --plan/],
  [["cost", "--bits", "8", "--method", "toom"], /no method “toom”/],
  [["cost", "--bits", "8", "--method", "raik", "--plan", "raik"], /cannot be used with/],
  [["cost", "--bits", "8", "--method", "raik", "--poly", "z^8 + 1"], /reducible/],
  [["search", "--bits", "8", "--poly", "z^4 + z + 1"], /wrong degree/],
  [["search", "--bits", "8", "--mhz", "fast"], /--mhz must be a number/],
])("refuses %j", (args, cause) => expectRefusal(ladderscope(...args), cause));

test("--device ecp5-85 gives the routed figures or an estimate, and without it no key changes", () => {
  const { rows } = JSON.parse(readFileSync("content/routing/multipliers.json", "utf8"));
  const { luts, lutLevels, periodNs } = rows.find(({ name }) => name === "karatsuba-41-163-reduced");
  const hybrid = ["--plan", "karatsuba/41", "--poly", "B-163"];
  expect(json(cost(...hybrid, "--device", "ECP5-85"))).toMatchObject({ luts, lutLevels, periodNs, basis: "routed" });
  const other = json(cost("--plan", "digit-serial@7", "--device", "ecp5-85"));
  expect(other).toMatchObject({ device: "ecp5-85", basis: "estimated", estimateError: { periodNs: {} } });
  expect(other.periodNs).toBeGreaterThan(2);

  const xilinx = json(cost(...hybrid));
  expect(json(cost(...hybrid, "--device", "xc7"))).toEqual(xilinx);
  expect(xilinx).not.toHaveProperty("periodNs");
  expect(xilinx.luts).toBeLessThan(luts);
  expectRefusal(cost(...hybrid, "--device", "ice40"), /no device “ice40”\. The devices are: ecp5-85, xc7/);
});

test("search on the ECP5 meets the clock with that device's periods", () => {
  const search = (...args) => json(ladderscope("search", "--bits", "23", "--device", "ecp5-85", ...args, "--json"));
  const fits = search("--mhz", "250", "--max-luts", "300");
  expect(fits.length).toBeGreaterThan(1);
  for (const { luts, periodNs, timeNs, cycles } of fits) {
    expect(luts).toBeLessThanOrEqual(300);
    expect(periodNs).toBeLessThanOrEqual(4);
    expect(timeNs).toBeCloseTo(4 * cycles);
  }
  for (const { periodNs } of search()) expect(periodNs).toBeGreaterThan(2);
});
