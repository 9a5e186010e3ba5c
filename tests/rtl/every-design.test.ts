// What must hold of any accelerator. Each core's own file tests what is special to it.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Tree } from "../../web/src/circuit/tree.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { moduleName } from "../../web/src/cores/design.ts";
import { curvesOf } from "../../web/src/cores/design-curves.ts";
import { designs } from "../../web/src/cores/designs.ts";
import { longhand } from "../../web/src/cores/longhand.ts";
import { multiplierTree } from "../../web/src/cores/shared/multiplier-tree.ts";
import { linesNamed } from "../../web/src/formats/source-marks.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { multiplyPoint } from "../../web/src/math/affine.ts";
import { formOf } from "../../web/src/math/curve-form.ts";
import { isToyField } from "../../web/src/math/curves.ts";
import { activityOf } from "../../web/src/sim/activity.ts";
import { nextBreak } from "../../web/src/sim/breakpoints.ts";
import { productTree } from "../../web/src/sim/product-tree.ts";
import { simulate } from "../../web/src/sim/run.ts";
import { jobOf, noticesFor, setupOn } from "../../web/src/sim/setup.ts";
import { cyclesByPhase } from "../../web/src/sim/summary.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import hardCases from "../cases/hard-cases.json";
import { opensslMultiple, pointFromHex, scalarsBelowOrder, toyOf } from "../support/curves.ts";
import { coreOf, framesOf, runOn } from "../support/runs.ts";
import { byWidth, slowIf } from "../support/tiers.ts";

const outcome = ({ summary }) => ({ result: summary.result, agrees: summary.agrees });
const asText = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === "bigint" ? 0 : Number.isNaN(each) ? "NaN" : each));
const UNITS = ["multiplier", "squarer", "adder", "inverter"];

function viewsOf(core, frames, frame) {
  const earlier = (cycles) => frames[frame.cycle - 1 - cycles] ?? null;
  return [
    ...["explain", "expressions", "datapath", "schedule", "algorithm", "sourceMarks"].map((view) => core[view](frame)),
    ...UNITS.map((unit) => core.operations(unit, frame)),
    core.details?.(frame, earlier),
  ];
}

// Designs that share their RTL differ only by a parameter, so the first of them stands for the others in `npm test`.
const isVariant = (design) => design !== designs.find(({ rtlTop }) => rtlTop === design.rtlTop);

describe.each(designs.map((design) => [design.id + slowIf(isVariant(design)), design]))("%s", (_, design) => {
  const offered = curvesOf(design);
  const toys = offered.filter(({ field }) => isToyField(field));
  const toy = toyOf(design);
  const sources = readFileSync(`rtl/core/${design.rtlTop}/sources.f`, "utf8").split("\n");
  function expectOneLineEach(marks) {
    for (const [title, { file, name }] of new Map(marks.map((mark) => [`${mark.file}: ${mark.name}`, mark]))) {
      expect(sources).toContain(file);
      expect(linesNamed(readFileSync(file, "utf8").split("\n"), name), title).toHaveLength(1);
    }
  }
  const run = (curve, k, changes = {}) => runOn(curve.name, k, { design: design.id, ...changes });
  const job = { ...jobOf(setupOn(design.id, toy, 5n)), options: { constantTime: true } };
  const starts = design.refusal?.(job) ? [false] : [false, true];

  test.each(byWidth(offered.filter(({ secName }) => secName)))("agrees with OpenSSL on %s", async (_, curve) => {
    const [k] = scalarsBelowOrder(curve, 1);
    // Full-length keys on the widest prime fields take minutes, so tests/tools has those.
    const isSlow = design.field === "prime" && curve.field.bits > 192;
    const key = isSlow ? BigInt.asUintN(12, k) : k;
    const constantTime = !isSlow && starts.at(-1) && curve.name.startsWith("K");
    expect(outcome(await run(curve, key, { constantTime }))).toEqual({
      result: opensslMultiple(curve, key).point,
      agrees: true,
    });
  });

  const cases = hardCases.filter((entry) => offered.some(({ name }) => name === entry.curve));
  const isWide = (name) => offered.find((curve) => curve.name === name).field.bits > 163;
  const titled = (entry) => [`${entry.curve}: ${entry.why}${slowIf(isWide(entry.curve))}`, entry];
  test.each(cases.filter(({ curve, k }) => !curve.startsWith("P-") || k.length < 10).map(titled))(
    "%s",
    async (_, { why, result, ...typed }) => {
      const finish = async () => simulate(parseSetup({ ...typed, design: design.id }), loadModule);
      if (why.startsWith("x = 0:")) return expect(finish()).rejects.toThrow(/x = 0, so it has order 2/);
      const finished = await finish();
      expect(outcome(finished)).toEqual({ result: pointFromHex(result), agrees: true });
      expect(noticesFor(finished.job).length).toBe(why.includes("outside the subgroup") ? 1 : 0);
    },
  );

  test.each(toys)("is right on $name for small k and around the order", async (curve) => {
    const { generator, order } = curve.subgroup;
    const form = formOf(curve);
    for (let k = 0n; k <= order + 2n && k >> BigInt(curve.field.bits) === 0n; k++) {
      if (k < 16n || k > order - 3n) {
        const result = form.output(multiplyPoint(curve, form.multiple(curve, k), generator));
        for (const constantTime of starts)
          for (const options of [{}, design.comparedWith ?? []].flat())
            expect(outcome(await run(curve, k, { ...options, constantTime })), `k = ${k}`).toEqual({
              result,
              agrees: true,
            });
      }
    }
  });

  test("takes the same cycles for every k in constant time, or says why it cannot", async () => {
    const cyclesFor = async (k) => (await run(toy, k, { constantTime: true })).summary.cycles;
    if (starts.length === 1) return expect(cyclesFor(5n)).rejects.toThrow(/constant/i);
    const { order } = toy.subgroup;
    const keys = [0n, 1n, 45n, order - 1n, order, (1n << BigInt(toy.field.bits)) - 1n];
    expect(new Set(await Promise.all(keys.map(cyclesFor))).size).toBe(1);
  });

  test("compares every flip-flop that its module shows, and reports a flip in each", async () => {
    const { core, summary } = await run(toy, 45n);
    const simulator = await VerilatedSimulator.create(await loadModule(moduleName(design, toy.field)));
    expect(core.registers.map(({ path }) => path).sort()).toEqual(
      simulator.paths.filter((path) => /_q(\[\d+])?$/.test(path)).sort(),
    );
    for (const [i, { name, bits }] of core.registers.entries()) {
      for (const [bit, cycle] of [
        [0, 1 + (i % summary.cycles)],
        [bits - 1, summary.cycles - (i % summary.cycles)],
      ]) {
        const faulty = (await run(toy, 45n, { flips: [{ register: name, bit, cycle }] })).summary;
        expect([faulty.firstMismatch, faulty.agrees]).toEqual([{ cycle, signal: name }, false]);
        expect(Object.values(cyclesByPhase(faulty)).reduce((sum, cycles) => sum + cycles)).toBe(faulty.cycles);
      }
    }
  });

  test.each([5n, 0n, toy.subgroup.order - 1n])("explains every cycle for k = %s", async (k) => {
    const finished = await run(toy, k, { constantTime: k === 0n && starts.at(-1) && design.field === "binary" });
    const { lockstep } = finished;
    const core = await coreOf(finished);
    const frames = framesOf(finished);
    const loaded = lockstep.window(0, 0).frame(0);
    expect(asText(viewsOf(core, frames, loaded))).not.toMatch(/undefined|NaN/);
    const routes = (frame) => asText(core.datapath(frame).wires.map(({ title, points }) => [title, points]));
    // A long run repeats itself, and a stride that shares no factor with its loops meets every kind of cycle.
    for (const frame of frames.filter(({ cycle }) => cycle < 200 || cycle > frames.length - 60 || cycle % 13 === 0)) {
      const at = `cycle ${frame.cycle}`;
      expect(asText(viewsOf(core, frames, frame)), at).not.toMatch(/undefined|NaN/);
      expect(core.explain(frame), at).toMatch(/^(?!A flip).{30,}\.$/);
      expect(
        core.schedule(frame).rows.filter(({ current }) => current),
        at,
      ).toHaveLength(1);
      expect(
        core.algorithm(frame).some(({ current }) => current),
        at,
      ).toBe(true);
      expect(routes(frame), at).toBe(routes(loaded));
      for (const { name, writer } of core.registers)
        if (writer && !writer(frame.before)) expect(frame.after(name), `${name} in ${at}`).toBe(frame.before(name));
      for (const operation of UNITS.flatMap((unit) => core.operations(unit, frame))) {
        for (const { rows, rtl } of longhand(toy.field, operation))
          if (rtl !== undefined) expect(rows.at(-1).value, at).toBe(rtl);
      }
    }
    const { wires, parts } = core.datapath(loaded);
    expect(new Set([...wires, ...parts].map(({ title }) => title)).size).toBe(wires.length + parts.length);
    expectOneLineEach([loaded, ...frames].flatMap(core.sourceMarks));
  });

  test("keeps its views whole whatever a flip does to its control", async () => {
    const { core } = await run(toys[0], 3n);
    for (const [i, { name, bits }] of core.registers
      .filter(({ kind, bits }) => kind === "integer" && bits < 8)
      .entries()) {
      for (let bit = 0; bit < bits; bit++) {
        const cycle = 1 + ((i + 3 * bit) % 7);
        const faulty = await run(toys[0], 3n, { flips: [{ register: name, bit, cycle }] });
        const frames = framesOf(faulty);
        const faultyCore = await coreOf(faulty);
        const shown = [...frames.slice(cycle - 1, cycle + 4), frames.at(-1)];
        expectOneLineEach(shown.flatMap(faultyCore.sourceMarks));
        for (const frame of shown)
          expect(asText(viewsOf(faultyCore, frames, frame)), `${name}:${bit}@${cycle}`).not.toMatch(/undefined|NaN/);
      }
    }
  });

  test("lists its phases up front, in order, and names its inversion and its key bits", async () => {
    const { core, summary } = await run(toy, 45n);
    const reached = new Map(summary.spans.phase.map(({ id, title }) => [id, title]));
    expect(core.phases.map(({ id, title }) => [id, title])).toEqual([...reached]);
    for (const { id, role } of [...core.phases, ...summary.spans.phase])
      expect(role).toBe(id.startsWith("inver") ? "inversion" : undefined);

    expect(summary.spans.bit.slice(-5).map(({ bit }) => bit)).toEqual([4, 3, 2, 1, 0]);
    const read = Number(core.scalar ?? 45n);
    for (const { id, short, bit } of summary.spans.bit) expect([id, short]).toEqual([`${bit}`, `${(read >> bit) & 1}`]);
    const kinds = ["phase", "bit", "operation"].filter((kind) => summary.spans[kind].length > 0);
    expect(core.spanLevels.map(({ kind }) => kind)).toEqual(kinds);
  });

  test("counts its work, and no more than it has units for", async () => {
    const finished = await run(toy, 45n);
    const { busy, completed, toggles } = activityOf(finished);
    for (const unit of UNITS)
      expect(busy[unit] ?? 0).toBeLessThanOrEqual((finished.core.units[unit] ?? 0) * finished.summary.cycles);
    expect(completed.multiplier).toBeGreaterThan(20);
    expect(Math.min(completed.inverter, toggles.registers, toggles.outputs)).toBeGreaterThan(0);
  });

  const widths = [...new Map(offered.map((curve) => [curve.field.bits, curve])).values()];
  test.runIf(design.field === "binary").each(byWidth(widths))(
    "has the multiplier tree that it shows, on %s",
    async (_, curve) => {
      const finished = await run(curve, 13n);
      const { plan, probes } = multiplierTree(finished.core);
      const { cycle } = nextBreak(finished, finished.summary.spans.bit[1].first, [
        { kind: "busy", unit: "multiplier" },
      ]);
      const frame = finished.lockstep.window(cycle - 1, cycle).frame(cycle);
      const [product] = (await coreOf(finished)).operations("multiplier", frame);
      const tree = productTree(finished, cycle, new Tree(plan, false), [], product);
      expect(probes.length).toBeGreaterThan(0);
      expect([tree.leaves, tree.rootAgrees]).toEqual([{ compared: probes.length, agreeing: probes.length }, true]);
    },
  );
});
