import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import estimator from "../../content/routing/estimator.json" with { type: "json" };
import standardCells from "../../content/synthesis/standard-cells.json" with { type: "json" };
import { fitRouted } from "../../scripts/route/fit.ts";
import { coreJobs, multiplierJobs } from "../../scripts/route/jobs.ts";
import { fillers, reliefFor } from "../../scripts/route/relief.ts";
import { isCurrent } from "../../scripts/route/results.ts";
import { designOf, hashOf } from "../../scripts/synth/measure.ts";
import { comparedDesigns, estimatesOf } from "../../web/src/analysis/comparison/compared-designs.ts";
import { raceOf } from "../../web/src/analysis/comparison/race.ts";
import { swapped, swapRefusal } from "../../web/src/analysis/comparison/swap.ts";
import { delaysOf, stretchesOf, totalNs } from "../../web/src/analysis/critical-path.ts";
import { build, countsOf } from "../../web/src/circuit/circuit.ts";
import { costOf, defaultAssumptions, gateEquivalents, latencyNs } from "../../web/src/circuit/cost.ts";
import { routedCore, routedCores } from "../../web/src/circuit/device-cores.ts";
import { costOn } from "../../web/src/circuit/device-cost.ts";
import { DIE } from "../../web/src/circuit/die.ts";
import { estimateRouted, profileOf } from "../../web/src/circuit/estimator.ts";
import { ECP5_LUTS } from "../../web/src/circuit/routed.ts";
import { routedMultipliers } from "../../web/src/circuit/routed-multipliers.ts";
import { hasClock, synthesisOf } from "../../web/src/circuit/synthesis.ts";
import { designsOn } from "../../web/src/cores/designs.ts";
import { comparisonLink, comparisonOn } from "../../web/src/formats/links/compare.ts";
import { bareSpec, workbenchLink, workbenchOn } from "../../web/src/formats/links/workbench.ts";
import { findCurve } from "../../web/src/math/named-curves.ts";
import { design } from "../support/multipliers.ts";

const rows = [...routedCores, ...routedMultipliers];
const routed = rows.filter(({ outcome }) => outcome === "routed");
const jobs = new Map([...coreJobs, ...multiplierJobs].map((job) => [job.name, job]));
const dieText = (name) => readFileSync(`content/routing/dies/${name}.json`, "utf8");

describe("the committed results", () => {
  test("are of all the present designs and tools (if not, run npm run route)", () => {
    expect(jobs.size).toBe(coreJobs.length + multiplierJobs.length);
    const byName = new Map(rows.map((row) => [row.name, row]));
    expect(rows).toHaveLength(jobs.size);
    expect([...jobs.keys()].filter((name) => !isCurrent(jobs.get(name), byName.get(name), 0))).toEqual([]);
  });

  test("go stale with the hash, with another seed or router, and with more time for a design that ran out of it", () => {
    const [row] = routed;
    const job = jobs.get(row.name);
    const late = { ...row, outcome: "out of time", limitSeconds: 600 };
    expect(isCurrent(job, { ...row, hash: "other" }, 600)).toBe(false);
    expect(isCurrent({ ...job, seeds: [...job.seeds, 9] }, row, 600)).toBe(false);
    expect(isCurrent(job, { ...row, router: "router2" }, 600)).toBe(false);
    expect(isCurrent(job, { ...row, emptyRows: 2 }, 600)).toBe(false);
    expect([600, 601].map((seconds) => isCurrent(job, late, seconds))).toEqual([true, false]);
  });

  test.each(["K-163", "B-233"])("give every core that fits a clock on %s", (name) => {
    const curve = findCurve(name);
    const outcomes = designsOn(curve).map(({ id }) => routedCore(id, curve.field.bits)?.outcome);
    expect(new Set(outcomes)).toEqual(new Set(["routed", "too large"]));
  });

  test("keep two of five rows empty for a design that is too dense, and nothing for a small one", () => {
    const sites = (luts) => fillers(reliefFor({ luts, bits: 163 })).map(([, { attributes }]) => attributes.BEL);
    expect([sites(12_000).length, new Set(sites(30_000)).size]).toEqual([0, (2 / 5) * ECP5_LUTS]);
  });

  test("hold at least 60 multipliers, of every kind", () => {
    const binary = routedMultipliers.filter(({ outcome }) => outcome === "routed");
    expect(binary.length).toBeGreaterThanOrEqual(60);
    const kinds = new Set(binary.map((row) => designOf(row).architecture.kind));
    expect([...kinds].sort()).toEqual(["combinational", "digit-serial", "iterative", "pipeline"]);
    for (const id of ["interleaved-msb", "interleaved-lsb"]) expect(routedCore(id, 256).outcome).toBe("routed");
  });

  test("have a small die for each routed design, whose path takes the period and whose parts hold the LUTs", () => {
    expect(readdirSync("content/routing/dies").sort()).toEqual(routed.map(({ name }) => `${name}.json`).sort());
    for (const { name, periodNs, routingNs, luts } of routed) {
      expect(dieText(name).length, name).toBeLessThan(20_000);
      const { path, parts, corner, rows: tiles } = JSON.parse(dieText(name));
      const delays = delaysOf(stretchesOf(path));
      expect(totalNs(delays), name).toBeCloseTo(periodNs, 1);
      expect(delays.routingNs, name).toBeCloseTo(routingNs, 2);
      expect(
        parts.reduce((sum, part) => sum + part.luts, 0),
        name,
      ).toBe(luts);
      expect(`${path[0].kind} ${path.at(-1).kind}`, name).toMatch(/^(register|ram) (register|ram)$/);
      expect(corner[1] + tiles.length, name).toBeLessThanOrEqual(DIE.rows);
      for (const { kind, tile } of path.filter((step) => step.kind !== "carry"))
        expect(tiles[tile[1] - corner[1]][tile[0] - corner[0]], `${name}: ${kind} at ${tile}`).toMatch(/\d/);
    }
  });

  test("beside a cell library, are of the present Verilog and gate equivalents (if not, run npm run synth:cells)", () => {
    for (const row of standardCells.rows) {
      const assumed = gateEquivalents(countsOf(build(designOf(row))), defaultAssumptions);
      expect(row).toMatchObject({ assumed, hash: hashOf(row) });
      expect(row.assumed).toBeGreaterThan(row.mapped);
    }
  });
});

describe("the ECP5's estimator", () => {
  const heldOut = routedMultipliers.filter((row) => row.heldOut && row.outcome === "routed");

  test("has the error that it states, on designs that it never saw", () => {
    const errors = heldOut.map((row) => {
      const circuit = build(designOf(row));
      const { luts, periodNs } = estimateRouted(profileOf(circuit, countsOf(circuit), 4), estimator);
      return { luts: Math.abs(luts / row.luts - 1), periodNs: Math.abs(periodNs / row.periodNs - 1) };
    });
    expect(errors.length).toBeGreaterThanOrEqual(15);
    expect(estimator.heldOut.designs).toBe(errors.length);
    for (const figure of ["luts", "periodNs"]) {
      const sorted = errors.map((error) => error[figure]).sort((a, b) => a - b);
      expect(estimator.heldOut[figure].median).toBeCloseTo(sorted[sorted.length >> 1], 3);
      expect(estimator.heldOut[figure].worst).toBeCloseTo(sorted.at(-1), 3);
    }
  });

  test("is the fit of the committed runs, and owes nothing to those that were set aside @slow", () => {
    const doubled = routedMultipliers.map((row) =>
      row.heldOut ? { ...row, luts: 2 * row.luts, periodNs: 2 * row.periodNs } : row,
    );
    const { heldOut: errors, ...model } = JSON.parse(JSON.stringify(fitRouted(doubled)));
    expect({ ...model, heldOut: estimator.heldOut }).toEqual(estimator);
    expect(errors.periodNs.median).toBeGreaterThan(0.4);
  });
});

describe("a multiplier's cost", () => {
  const row = routedMultipliers.find(({ name }) => name === "schoolbook-41");
  const cost = (device, ...args) => costOn(device, build(design(...args)));

  test("is the routed one for a routed design, under any name for its plan", () => {
    const { luts, lutLevels, periodNs } = row;
    for (const plan of ["schoolbook", "karatsuba/41"])
      expect(cost("ecp5-85", 41, plan)).toMatchObject({ luts, lutLevels, periodNs, routing: row });
  });

  test("is estimated for a design that differs in width, plan or polynomial", () => {
    for (const args of [
      [42, "schoolbook"],
      [41, "karatsuba/40"],
      [41, "schoolbook", { modulus: 2n ** 41n + 9n }],
    ]) {
      const { routing, periodNs } = cost("ecp5-85", ...args);
      expect(routing).toBeUndefined();
      expect(Math.abs(Math.log(periodNs / row.periodNs))).toBeLessThan(Math.log(1.6));
    }
  });

  test("takes no assumed delay on the ECP5, and nothing routed on Xilinx", () => {
    const slow = { ...defaultAssumptions, routingMost: 9, lut: 9, register: 9 };
    const { periodNs } = row;
    expect(latencyNs(cost("ecp5-85", 41, "schoolbook"), slow)).toEqual({
      least: periodNs,
      middle: periodNs,
      most: periodNs,
    });
    expect(cost("xc7", 41, "schoolbook")).toStrictEqual(costOf(build(design(41, "schoolbook"))));
  });
});

describe("cores", () => {
  const on = (device, id) => comparedDesigns(comparisonOn(), device).find((each) => each.design.id === id);

  test("take area and time from one device", () => {
    const { luts, periodNs } = routedCore("ram-ladder", 163);
    const { lutMilliseconds } = estimatesOf(on("ecp5-85", "ram-ladder").synthesis, 1000, defaultAssumptions);
    expect(lutMilliseconds.least).toBeCloseTo((luts * periodNs) / 1000);
    expect(lutMilliseconds.most).toBe(lutMilliseconds.least);
    expect(on("xc7", "ram-ladder").synthesis).toBe(synthesisOf("ram-ladder", 163));
  });

  test("that do not fit have an area but no clock, and race only by cycles", () => {
    const large = { ...on("ecp5-85", "double-add-mixed"), outcome: { cycles: 9 } };
    expect(large.synthesis.luts).toBeGreaterThan(83_640);
    expect(hasClock(large.synthesis)).toBe(false);
    expect(raceOf([large], { by: "time", at: 0 })).toMatchObject({ by: "cycles", hasTimes: false });
    expect(swapRefusal(large, { flipFlops: 0 })).toBe("The core does not fit on this device.");
  });

  test("with another multiplier gain its difference in period, for each one in series", () => {
    const host = {
      luts: 100,
      flipFlops: 5,
      path: { lutLevels: 9 },
      periodNs: 20,
      cycles: 50,
      products: 10,
      multipliers: 3,
      inSeries: 2,
    };
    const own = { luts: 20, flipFlops: 0, lutLevels: 4, cycles: 1, periodNs: 8 };
    expect(swapped(host, own, own).periodNs).toBe(20);
    expect(swapped(host, own, { ...own, periodNs: 5 }).periodNs).toBe(14);
    expect(swapped({ ...host, periodNs: 12 }, own, { ...own, periodNs: 3 }).periodNs).toBe(3);
  });
});

test("a link that names no device means Xilinx, and a new one names the ECP5", () => {
  expect(comparisonLink.read("#/compare?v=1&tab=area").device).toBe("xc7");
  expect(workbenchLink.read("#/multipliers?v=1&plan=schoolbook&bits=8").device).toBe("xc7");
  expect(workbenchLink.write(workbenchOn(bareSpec(8, "schoolbook"), 1n, 1n))).toContain("&device=ecp5-85&");
  expect(() => comparisonLink.read("#/compare?v=1&device=ice40&tab=area")).toThrow(/“device” cannot be “ice40”/);
});

test("a path is cut at each named signal, at each change of part, and round a register", () => {
  const step = (kind, part, x, signal) => ({ kind, part, signal, tile: [x, 0], routingNs: 1, logicNs: 0.25 });
  const stretches = stretchesOf([
    step("register", "storage", 0, "a"),
    step("lut", "storage", 1),
    step("lut", "multiplier", 2),
    step("carry", "multiplier", 3, "sum"),
    step("lut", "multiplier", 4),
    step("ram", "multiplier", 5),
  ]);
  expect(stretches.map(({ kinds }) => `${kinds}`)).toEqual(["register", "lut", "lut,carry", "lut", "ram"]);
  expect(stretches[2]).toMatchObject({
    signal: "sum",
    routingNs: 2,
    logicNs: 0.5,
    tiles: [
      [1, 0],
      [2, 0],
      [3, 0],
    ],
  });
});
