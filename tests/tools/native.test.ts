// A module calls Verilator's internals and has no assertions. An ordinary native build checks both gaps.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { targetsNamed } from "../../wasm/build/targets.ts";
import { ensureToolchain } from "../../wasm/build/toolchain.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { moduleName } from "../../web/src/cores/design.ts";
import { designById, designs } from "../../web/src/cores/designs.ts";
import { modularMultipliers, multiplierBuild } from "../../web/src/cores/modular-multiplier/designs.ts";
import { createMultiplier } from "../../web/src/cores/modular-multiplier/hardware.ts";
import { controlWords } from "../../web/src/cores/programmable-ladder/control-word.ts";
import { programOf } from "../../web/src/cores/programmable-ladder/listing.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { multiplyPoint } from "../../web/src/math/affine.ts";
import { hardwareOf } from "../../web/src/sim/setup.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import { scratchFolder } from "../support/commands.ts";
import { curve } from "../support/curves.ts";
import { ordinaryBuild, ordinaryCore } from "../support/ordinary.ts";
import { setupOn } from "../support/runs.ts";
import { scripted } from "../support/script.ts";

const inScratch = scratchFolder(afterAll);
beforeAll(ensureToolchain);

const builds = new Map();

/** Does the same to a module and to its ordinary build. Every probe must agree after every step. */
async function onModule(name, drive) {
  const [target] = targetsNamed([name]);
  if (!builds.has(target.name)) builds.set(target.name, await ordinaryCore(inScratch, target));
  const simulator = await VerilatedSimulator.create(await loadModule(target.name));
  const { paths } = simulator;
  const rows = [];
  const pins = scripted(simulator, () => rows.push(paths.map((path) => simulator.get(path))));
  await drive(pins);

  const native = builds.get(target.name)(pins.script, paths);
  expect(native.rows).toHaveLength(rows.length);
  for (const [step, row] of rows.entries()) {
    const differing = paths.filter((_, i) => row[i] !== native.rows[step][i]);
    expect(differing, `after step ${step}, ${pins.script[step]}`).toEqual([]);
  }
  return native.failed;
}

const onBoth = (design, { field }, drive) => onModule(moduleName(design, field), drive);

function tick(pins, cycles) {
  for (let cycle = 0; cycle < cycles; cycle++) pins.tick();
}

function finish(pins, core) {
  for (let cycle = 0; cycle < 5000 && pins.get(core.donePort) === 0n; cycle++) pins.tick();
}

function flipEach(pins, core) {
  for (const [i, { path, bits }] of core.registers.entries()) {
    core.load(pins);
    tick(pins, 2 + (i % 9));
    pins.flip(path, i % 2 ? 0 : bits - 1);
    tick(pins, 4);
  }
}

const coreFor = async (design, name, k, options) => (await hardwareOf(setupOn(name, k, { design, ...options }))).core;

// Every design on a toy field. Values of over 64 bits are compiled differently, so every kind of unit is there too.
const cases = [
  ["parallel-ladder", "toy-4"],
  ["parallel-ladder", "B-163"],
  ["ram-ladder", "toy-4"],
  ["ram-ladder", "B-163"],
  ["iterative-ladder-2", "toy-k16"],
  ["iterative-ladder-4", "toy-k16"],
  ["iterative-ladder-8", "toy-k16"],
  ["iterative-ladder-8", "B-163"],
  ["double-add-mixed", "toy-k4"],
  ["double-add-mixed", "K-163"],
  ["double-add-projective", "toy-k4"],
  ["prime-ladder-msb", "toy-p251"],
  ["prime-ladder-msb", "P-256"],
  ["prime-ladder-lsb", "toy-p251"],
  ["prime-ladder-lsb", "toy-p17"],
  ["prime-ladder-word", "toy-p251"],
  ["prime-ladder-word", "P-256"],
  ["x25519-ladder", "toy-m109"],
  ["x25519-ladder", "Curve25519"],
  ["programmable-ladder", "toy-4"],
  ["protected-ladder", "toy-4"],
  ["protected-ladder", "B-163"],
];

test("every design is among the cases", () => {
  expect(new Set(cases.map(([id]) => id))).toEqual(new Set(designs.map(({ id }) => id)));
});

describe.each(cases)("%s on %s", (id, name) => {
  const { field, subgroup } = curve(name);
  const isToy = field.bits <= 16;

  test("runs as its ordinary build does, and keeps every contract", async () => {
    const failed = await onBoth(designById(id), curve(name), async (pins) => {
      const keys = isToy ? [5n, 0n, subgroup.order - 1n, subgroup.order] : [13n];
      const runs = keys.filter((k) => k >> BigInt(field.bits) === 0n).map((k) => [k, {}]);
      const steady = { constantTime: true };
      if (isToy && !designById(id).refusal?.({ curve: curve(name), options: steady })) runs.push([6n, steady]);
      if (id === "protected-ladder")
        runs.push(...["all", "blind-k,random-z", "fixed-length"].map((defend) => [7n, { defend }]));
      for (const [k, options] of runs) {
        const core = await coreFor(id, name, k, options);
        core.load(pins);
        finish(pins, core);
        // A run on a wide prime is too long to follow to its end.
        if (isToy || field.kind === "binary") expect(pins.get(core.donePort)).toBe(1n);
        core.readResult(pins);
      }
    });
    expect(failed).toEqual([]);
  });

  test("takes a flip in any register as its ordinary build does", async () => {
    const core = await coreFor(id, name, 13n);
    await onBoth(designById(id), curve(name), (pins) => flipEach(pins, core));
  });
});

test("parallel-ladder, with its polynomial as an input, runs as its ordinary build does", async () => {
  const setup = parseSetup({ design: "parallel-ladder", curve: "E32(1, 3) mod z^5 + z^4 + z^3 + z^2 + 1", k: "37" });
  const { design, job, core } = await hardwareOf(setup);
  const failed = await onBoth(design, job.curve, (pins) => {
    core.load(pins);
    finish(pins, core);
    expect(core.readResult(pins)).toEqual(multiplyPoint(job.curve, job.k, job.point));
  });
  expect(failed).toEqual([]);
});

describe.each(modularMultipliers)("$id", ({ id }) => {
  const { field } = curve("P-192");
  const build = multiplierBuild(id, field);
  const failedOn = (drive) => onModule(build.module, drive);
  const multiplier = (x) => createMultiplier({ build, field, x, y: field.modulus - 2n });
  const multiply = (x) => (pins) => {
    multiplier(x).load(pins);
    finish(pins, multiplier(x));
  };

  test("runs and takes flips as its ordinary build does", async () => {
    expect(await failedOn(multiply(field.modulus - 1n))).toEqual([]);
    await failedOn((pins) => flipEach(pins, multiplier(3n)));
  });

  test("asserts that its operands are below p", async () => {
    expect(await failedOn(multiply(field.modulus))).toEqual(["OperandsBelowP"]);
  });

  test.runIf(build.word).each([
    ["ModulusIsOdd", "modulus_i", field.modulus - 1n],
    ["LowWordCancels", "p_prime_i", 0n],
  ])("asserts %s", async (name, port, value) => {
    const failed = await failedOn((pins) => {
      multiplier(3n).load(pins);
      pins.set(port, value);
      finish(pins, multiplier(3n));
    });
    expect(failed).toContain(name);
  });
});

describe("an assertion fires", () => {
  async function failedAfter(id, name, misuse) {
    const core = await coreFor(id, name, 5n);
    return onBoth(designById(id), curve(name), (pins) => {
      core.load(pins);
      misuse(pins, core);
      tick(pins, 2);
    });
  }

  const toys = [
    ["parallel-ladder", "toy-4"],
    ["double-add-mixed", "toy-k4"],
    ["prime-ladder-msb", "toy-p251"],
    ["x25519-ladder", "toy-m109"],
  ];

  test.each([...toys, ["ram-ladder", "toy-4"], ["iterative-ladder-2", "toy-k16"]])(
    "on a code that names no state, in %s",
    async (id, name) => {
      const failed = await failedAfter(id, name, (pins, core) => {
        const { path, bits } = core.registers.find((register) => register.name === "state");
        for (let bit = 0; bit < bits; bit++) if (((pins.get(path) >> BigInt(bit)) & 1n) === 0n) pins.flip(path, bit);
      });
      expect(failed).toEqual(["StateIsLegal"]);
    },
  );

  test.each(toys)("on a start during a run, in %s", async (id, name) => {
    expect(await failedAfter(id, name, (pins) => pins.set("start_i", 1n))).toEqual(["StartWhenReady"]);
  });

  test("on a control word with two writers for one register", async () => {
    const { job, core } = await hardwareOf(setupOn("toy-4", 5n, { design: "programmable-ladder" }));
    const [first] = controlWords(programOf(job));
    // The first adder is idle in this word. Its destination, bits 10 to 14, becomes the first multiplier's.
    const clashing = first | (((first >> 60n) & 31n) << 10n);
    const failed = await onBoth(designById("programmable-ladder"), curve("toy-4"), (pins) => {
      core.load({ ...pins, set: (port, value) => pins.set(port, value === first ? clashing : value) });
      finish(pins, core);
    });
    expect(failed).toEqual(["OneWriter"]);
  });

  test("when one port of the RAM writes the word that the other reads", async () => {
    const play = await ordinaryBuild(inScratch, "ram", ["--public-flat-rw", "rtl/memory/dual_port_ram.sv"]);
    const access = (address) => ["set en_a_i 1", "set en_b_i 1", "set we_a_i 1", `set addr_b_i ${address}`, "tick"];
    expect([play(access(1)).failed, play(access(0)).failed]).toEqual([[], ["PortsDoNotCollide"]]);
  });
});
