// What the page says about a cycle must be true of the RTL's values in it.
import { describe, expect, test } from "vitest";
import { Gate } from "../../web/src/circuit/netlist.ts";
import { repeatedPlan } from "../../web/src/circuit/plan.ts";
import { Tree } from "../../web/src/circuit/tree.ts";
import { longhand } from "../../web/src/cores/longhand.ts";
import { productTree } from "../../web/src/sim/product-tree.ts";
import { curve } from "../support/curves.ts";
import { evaluate } from "../support/expressions.ts";
import { coreOf, framesOf, runOn } from "../support/runs.ts";

describe.each([
  ["toy-8", 45n, false],
  ["toy-8", 45n, true],
  ["toy-8", 0n, false],
  ["toy-8", 126n, false],
  ["toy-8", 127n, false],
  ["toy-k16", 0xbeefn, false],
])("%s, k = %s, constant time %s", async (name, k, constantTime) => {
  const run = await runOn(name, k, { constantTime });
  const { summary } = run;
  const core = await coreOf(run);
  const { field } = run.job.curve;
  const frames = framesOf(run);

  test("each register holds the expression that it is labelled with", () => {
    let checked = 0;
    for (const frame of frames) {
      const { held, legend } = core.expressions(frame);
      const began = summary.milestones.findLast(({ cycle }) => cycle < frame.cycle)?.cycle ?? 1;
      const lookUp = (variable) =>
        variable === "N" ? evaluate(/\$N = (.*)\$/.exec(legend)[1], field, lookUp) : frames[began - 1].after(variable);
      for (const [register, label] of Object.entries(held).filter(([, text]) => /^\$[^$]*\$$/.test(text))) {
        expect(evaluate(label.slice(1, -1), field, lookUp), `${register} in cycle ${frame.cycle}`).toBe(
          frame.after(register),
        );
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(3 * frames.length);
  });

  test("the lit wires are the ones that carry each busy unit's operands and each write", () => {
    for (const frame of frames) {
      const { wires, parts } = core.datapath(frame);
      const carried = ({ signal }) => (typeof signal === "bigint" ? signal : frame.before(signal));
      const litInto = (ending) =>
        wires.filter(({ lit, title }) => lit && title.endsWith(`multiplexer for ${ending}`)).map(carried);
      for (const unit of ["multiplier", "adder"]) {
        const operation = core.operations(unit, frame)[0];
        expect([...litInto(`the ${unit}’s first input`), ...litInto(`the ${unit}’s second input`)]).toEqual(
          operation ? [operation.a.value, operation.b.value] : [],
        );
      }
      expect(litInto("the squarer’s input")).toEqual(core.operations("squarer", frame).map(({ a }) => a.value));
      for (const { signal, lit } of parts.filter(({ kind }) => kind === "register")) {
        expect(litInto(signal)).toEqual(lit ? [frame.after(signal)] : []);
        if (!lit) expect(frame.after(signal)).toBe(frame.before(signal));
      }
    }
  });
});

describe("the tree of a cycle's product", () => {
  const gatesFor = (bits, leafWidth) => new Tree(repeatedPlan("karatsuba", bits, leafWidth), false);
  const productsIn = async (run, cycle) => (await coreOf(run)).operations("multiplier", framesOf(run)[cycle - 1]);
  const treeOf = async (run, gates) => productTree(run, 18, gates, [], (await productsIn(run, 18))[0]);

  test.each([
    ["toy-4", 9],
    ["toy-8", 9],
    ["toy-k16", 9],
    ["B-163", 9],
    ["B-233", 27],
    ["B-283", 27],
    ["B-409", 81],
    ["B-571", 81],
  ])("on %s agrees with the RTL's %i leaves", async (name, leaves) => {
    const run = await runOn(name, 13n);
    const tree = await treeOf(run, gatesFor(run.job.curve.field.bits, run.core.multiplier.leafWidth));
    expect([tree.leaves, tree.rootAgrees]).toEqual([{ compared: leaves, agreeing: leaves }, true]);
  });

  test("notices gates that are wired wrongly", async () => {
    const gates = gatesFor(163, 41);
    const { kind } = gates.circuit.netlist;
    kind.fill(Gate.xor, ...gates.find([0])[0].range);
    const tree = await treeOf(await runOn("B-163", 13n), gates);
    expect([tree.leaves, tree.rootAgrees]).toEqual([{ compared: 9, agreeing: 6 }, false]);
  });

  test("claims no probes when it stops above the RTL's leaves, and is absent when the multiplier is idle", async () => {
    const run = await runOn("B-163", 13n);
    expect((await treeOf(run, gatesFor(163, 82))).leaves.compared).toBe(0);
    expect(await productsIn(run, 1)).toEqual([]);
  });

  test("is null for a core whose multiplier is no tree", async () => {
    const [product] = await productsIn(await runOn("toy-8", 13n), 18);
    const prime = await runOn("toy-p251", 3n, { design: "prime-ladder-msb" });
    expect(productTree(prime, 18, gatesFor(8, 2), [], product)).toBeNull();
  });
});

test("longhand puts brackets around an operand that is a sum", () => {
  const [a, b] = [
    { name: "A + B", value: 3n },
    { name: "C·(D + E)", value: 4n },
  ];
  const [{ rows }] = longhand(curve("toy-4").field, { kind: "multiply", a, b, result: 12n });
  expect(rows.map(({ label }) => label)).toEqual(["$A + B$", "$× C·(D + E)$", "$(A + B)·z^2$", "sum"]);
});
