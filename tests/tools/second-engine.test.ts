// The second engine against Verilator, on the cores themselves.
import { describe, expect, test } from "vitest";
import { targetsNamed } from "../../wasm/build/targets.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { designs } from "../../web/src/cores/designs.ts";
import { createMultiplier } from "../../web/src/cores/modular-multiplier/hardware.ts";
import { stockFiles } from "../../web/src/cores/sources.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { Lockstep } from "../../web/src/sim/lockstep.ts";
import { multiplicationOf, runModmul } from "../../web/src/sim/modmul.ts";
import { compileRtl } from "../../web/src/sim/netlist/compile.ts";
import { NetlistSimulator } from "../../web/src/sim/netlist/simulator.ts";
import { Run, simulate, windowsAfter } from "../../web/src/sim/run.ts";
import { sourcesOf } from "../../web/src/sim/sources.ts";
import { curve } from "../support/curves.ts";
import { yosys } from "../support/yosys.ts";

const bytesOf = (rows, length = rows.length) => Buffer.from(rows.buffer, rows.byteOffset, 4 * length);

async function compiled(sources) {
  const { design, diagnostics } = await compileRtl(sources, yosys);
  expect(diagnostics).toEqual([]);
  return design;
}

/** Gives the number of cycles compared. The second engine may go on past a flipped run that never finishes. */
async function expectSameRows(setup, design, most = Number.POSITIVE_INFINITY) {
  const [first, second] = [await Run.start(setup, loadModule), await Run.start(setup, loadModule, design)];
  while (first.advance() && first.summary.cycles < most);
  while (second.advance() && second.summary.cycles < first.summary.cycles);
  expect(second.summary.modified.absent).toEqual([]);
  if (first.summary.finished) {
    const { modified: _, ...summary } = second.summary;
    expect(summary).toEqual(first.summary);
  }
  for (const { data } of windowsAfter(first, 0)) {
    const { rtl } = second.lockstep.window(data.from, data.to).data;
    if (!bytesOf(rtl).equals(bytesOf(data.rtl)))
      expect.fail(`${JSON.stringify(setup.flips)} differs after ${data.from}`);
  }
  return first.summary.cycles;
}

const K163 = "0x5a3c96e1d2b4870f6c39a5e7418bd20f3e6c59a17";
const curvesFor = ({ id, field, form }) =>
  form
    ? ["toy-m109", "Curve25519"]
    : field === "prime"
      ? ["toy-p251", "P-192"]
      : [id.startsWith("iterative") ? "toy-k16" : "toy-k8", "K-163"];
const cases = designs.flatMap((design) => curvesFor(design).map((name, i) => [design.id, name, i ? K163 : "0x5b"]));

describe.each([...cases, ["parallel-ladder", "toy-4", "17"], ["prime-ladder-msb", "y^2 = x^3 + 2x + 2 mod 17", "13"]])(
  "%s on %s",
  (id, name, k) => {
    test("gives Verilator's rows in every cycle, and after a flip in each register", async () => {
      const setup = parseSetup({
        design: id,
        curve: name,
        k,
        options: designs.find((each) => each.id === id).comparedWith,
      });
      const design = await compiled(sourcesOf(setup));
      const { core, summary } = await simulate(setup, loadModule);
      expect(await expectSameRows(setup, design)).toBe(summary.cycles);

      const early = Math.min(summary.cycles, 900);
      for (const [i, { name: register, bits }] of core.registers.entries()) {
        // Every bit of the state, since the codes that name no state take the default arms.
        for (const bit of register === "state" ? Array(bits).keys() : [(7 * i) % bits]) {
          const flips = [{ register, bit, cycle: 1 + ((11 * i + 5 * bit) % early) }];
          expect(await expectSameRows({ ...setup, flips }, design, 1024)).toBeGreaterThan(0);
        }
      }
    });
  },
);

test.each([
  ["interleaved-msb", "toy-p251"],
  ["interleaved-lsb", "toy-p251"],
  ["interleaved-msb", "P-521"],
  ["interleaved-lsb", "P-256"],
  ["montgomery-bit", "P-256"],
  ["montgomery-word", "toy-p251"],
  ["montgomery-word", "P-521"],
])("%s on %s gives Verilator's rows, with a flip too", async (id, name) => {
  const { field } = curve(name);
  const modmul = { design: id, curve: curve(name), x: field.modulus - 2n, y: field.modulus / 3n };
  const [{ top, bits, parameters }] = targetsNamed([multiplicationOf(modmul).build.module]);
  const design = await compiled({ top, parameters: { M: bits, ...parameters }, files: stockFiles({ rtlTop: top }) });
  for (const flips of [[], [{ register: "Z", bit: 3, cycle: 2 }]]) {
    const { data } = (await runModmul(modmul, loadModule, flips)).window;
    const multiplier = createMultiplier(multiplicationOf(modmul));
    const { window } = new Lockstep(await NetlistSimulator.create(design), multiplier, flips).advance();
    expect(window.data).toEqual(data);
  }
});
