import { describe, expect, test } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { curvesOf } from "../../web/src/cores/design-curves.ts";
import { designById } from "../../web/src/cores/designs.ts";
import { reset, start } from "../../web/src/cores/shared/ports.ts";
import { multiplyPoint } from "../../web/src/math/affine.ts";
import { cyclesByPhase } from "../../web/src/sim/summary.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import { curve } from "../support/curves.ts";
import { evaluate } from "../support/expressions.ts";
import { coreOf, framesOf, runOn } from "../support/runs.ts";

const LONG_K = 0x5a3c96e1d2b4870f6c39a5e7418bd20f3e6c59a17n;
const negated = (point) => point && { x: point.x, y: point.x ^ point.y };

describe.each([
  ["mixed", { multiplier: 8, squarer: 5, adder: 9 }],
  ["projective", { multiplier: 13, squarer: 4, adder: 9 }],
])("double-add-%s", (variant, adderUnits) => {
  const design = `double-add-${variant}`;
  const run = (name, k, changes = {}) => runOn(name, k, { design, ...changes });
  const simulatorFor = async (bits) => VerilatedSimulator.create(await loadModule(`double_add_${variant}-${bits}`));

  test(`the elaborated RTL has 3 multipliers to double and ${adderUnits.multiplier} to add, and shows each`, async () => {
    const leaves = (await simulatorFor(163)).paths.filter((path) => path.endsWith("u_general.p_o"));
    const instances = [...new Set(leaves.map((path) => path.split(".u_tree.")[0]))];
    const inside = (block) => instances.filter((path) => path.startsWith(`${block}.`)).sort();
    expect(["u_double", `g_${variant}.u_add`, "u_converter"].map((block) => inside(block).length)).toEqual([
      3,
      adderUnits.multiplier,
      1,
    ]);
    expect(leaves).toHaveLength(27 * (adderUnits.multiplier + 4));

    const finished = await run("toy-k8", 3n);
    const [, , doubling, adding] = framesOf(finished);
    const core = await coreOf(finished);
    const shown = (frame) => core.operations("multiplier", frame).map(({ instance }) => instance);
    expect([shown(doubling).sort(), shown(adding).sort()]).toEqual([inside("u_double"), inside(`g_${variant}.u_add`)]);
    expect(finished.core.work(doubling.before).completed).toEqual({ multiplier: 3, squarer: 5, adder: 4 });
    expect(finished.core.work(adding.before).completed).toEqual(adderUnits);
  });

  test("on K-163 a key takes t + w + 330 cycles, and the toggles at the blocks' outputs spell it out", async () => {
    const finished = await run("K-163", LONG_K);
    const bits = LONG_K.toString(2);
    const ones = bits.replaceAll("0", "").length;
    expect(finished.summary).toMatchObject({ agrees: true, cycles: bits.length + ones + 330 });
    expect(cyclesByPhase(finished.summary)).toEqual({
      setup: 1,
      loop: bits.length - 1 + ones,
      invert: 327,
      convert: 3,
    });

    // An edge loads one block's registers, and only that block's outputs move.
    const moved = ({ before, after }, block) =>
      ["x3", "y3", "z3"].some((net) => before(`${block}_${net}`) !== after(`${block}_${net}`));
    const trace = framesOf(finished).map(
      (frame) => (moved(frame, "dbl") ? "D" : "") + (moved(frame, "add") ? "A" : ""),
    );
    expect(trace.every(({ length }) => length <= 1)).toBe(true);
    expect(trace.slice(1).join("").replaceAll("DA", "1").replaceAll("D", "0")).toBe(bits.slice(1));
  });

  test("points of order 3 and 4 are multiplied rightly, through infinity, equal points and opposite points", async () => {
    const toy = curve("toy-k8");
    const met = new Set();
    for (const point of [32n, 24n].map((j) => multiplyPoint(toy, j, toy.subgroup.generator))) {
      for (let k = 0n; k < 32n; k++) {
        const finished = await run("toy-k8", k, { point });
        expect(finished.summary).toMatchObject({ agrees: true, result: multiplyPoint(toy, k, point) });
        const core = await coreOf(finished);
        for (const frame of framesOf(finished).slice(0, 10))
          met.add(/has returned|a third cycle|are each other/.exec(core.explain(frame))?.[0]);
      }
    }
    expect([...met].filter(Boolean).sort()).toEqual(["a third cycle", "are each other", "has returned"]);
  });

  test("the negation multiplexer gives −kP, and P may have any Z where it is projective", async () => {
    const toy = curve("toy-k8");
    const { field } = toy;
    const { x, y } = toy.subgroup.generator;
    const simulator = await simulatorFor(8);
    reset(simulator);
    for (const z of variant === "mixed" ? [1n] : [1n, 0x53n]) {
      for (let k = 0n; k < 256n; k++) {
        const P = { x_i: field.multiply(x, z), y_i: field.multiply(y, field.square(z)), z_i: z };
        start(simulator, { ...P, k_i: k, negate_i: k % 3n ? 1n : 0n });
        simulator.tick(50);
        const result = simulator.get("infinity_o") ? null : { x: simulator.get("x_o"), y: simulator.get("y_o") };
        const expected = multiplyPoint(toy, k, { x, y });
        expect(result, `k = ${k}`).toEqual(k % 3n ? negated(expected) : expected);
      }
    }
    const { summary } = await run("toy-k8", 45n, { flips: [{ register: "negate", bit: 0, cycle: 1 }] });
    expect(summary.result).toEqual(negated(summary.expected));
  });

  test("every formula that is shown for a unit is true of the RTL's nets", async () => {
    const finished = await run("toy-k16", 0x2fn);
    const { field } = finished.job.curve;
    const short = (text) => text.replace(/([XYZ])[AD]/g, "$11");
    const core = await coreOf(finished);
    let checked = 0;
    for (const frame of framesOf(finished).slice(1, 11)) {
      const operations = ["multiplier", "squarer", "adder"].flatMap((unit) => core.operations(unit, frame));
      const formulas = operations.map(({ title, result }) => [title.slice(1, -1).split(" = "), result]);
      const named = new Map(formulas.filter(([sides]) => sides.length === 2).map(([[name], result]) => [name, result]));
      const bank = operations.length === 12 ? "D" : "A";
      const lookUp = (name) => named.get(name) ?? frame.before(name.replace("1", bank));
      for (const [sides, result] of formulas) {
        expect(evaluate(short(sides.at(-1)), field, lookUp), sides.join(" = ")).toBe(result);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(150);
  });

  test("offers only curves with a = b = 1, and refuses others and constant time with the reason", async () => {
    expect(curvesOf(designById(design)).map(({ name }) => name)).toEqual(["toy-k4", "toy-k8", "toy-k16", "K-163"]);
    const { a, b, subgroup } = curve("toy-8");
    await expect(run("toy-k8", 5n, { a, b, point: subgroup.generator })).rejects.toThrow(/only curves with a = b = 1/);
    await expect(run("toy-k8", 5n, { constantTime: true })).rejects.toThrow(/only where a bit of k is 1/);
  });
});
