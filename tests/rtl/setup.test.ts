// What decides a run: its field, its options and its identity.
import { describe, expect, test, vi } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { moduleName } from "../../web/src/cores/design.ts";
import { curvesOf } from "../../web/src/cores/design-curves.ts";
import { allOptions, designs } from "../../web/src/cores/designs.ts";
import { constantTime } from "../../web/src/cores/options.ts";
import { standardSchedule } from "../../web/src/cores/programmable-ladder/program.ts";
import { rtlDesigns } from "../../web/src/cores/rtl-designs.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { isOnCurve } from "../../web/src/math/affine.ts";
import { withCoefficients } from "../../web/src/math/curves.ts";
import { sameField } from "../../web/src/math/fields.ts";
import { InputError } from "../../web/src/math/input-error.ts";
import { curveFrom, namedCurves } from "../../web/src/math/named-curves.ts";
import { modmulKey, runModmul } from "../../web/src/sim/modmul.ts";
import { simulate } from "../../web/src/sim/run.ts";
import { hardwareOf, jobOf, runKey, setupOn, viewOf } from "../../web/src/sim/setup.ts";
import { curve } from "../support/curves.ts";

const toy = curve("toy-8");

/** It borrows a name, which must not get it a module. */
const otherPrime = curveFrom({
  name: "secp256k1",
  field: { kind: "prime", modulus: 2n ** 256n - 189n },
  a: 0n,
  b: 8n,
  subgroup: { generator: { x: 1n, y: 3n }, order: 1n, cofactor: 1n },
});

/** Over z⁸ + z⁴ + z³ + z² + 1. It borrows a name too. */
const otherPolynomial = curveFrom({
  name: "toy-8",
  field: { kind: "binary", modulus: 0x11dn },
  a: 0n,
  b: 1n,
  subgroup: null,
});

describe("a field is its modulus", () => {
  async function expectRefused(start) {
    const load = vi.fn(loadModule);
    const error = await start(load).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/has no module for the \w+ field with the modulus 0x\w+\. It is built only for/);
    expect(load).not.toHaveBeenCalled();
  }

  test("another prime of a built width is refused", async () => {
    expect(isOnCurve(otherPrime, otherPrime.subgroup.generator)).toBe(true);
    await expectRefused((load) => simulate(setupOn("prime-ladder-msb", otherPrime, 5n), load));
    await expectRefused((load) => runModmul({ design: "interleaved-msb", curve: otherPrime, x: 2n, y: 3n }, load));
  });

  test.each(designs.filter(({ anyField, form }) => anyField?.kind !== "binary" && !form))(
    "another polynomial of a built degree is refused by $id",
    async ({ id }) => {
      const point = { x: 1n, y: 1n };
      expect(isOnCurve(otherPolynomial, point)).toBe(true);
      await expectRefused((load) => simulate({ ...setupOn(id, toy, 5n), curve: otherPolynomial, point }, load));
    },
  );

  test("a prime is not the polynomial with the same bits", () => {
    expect(sameField(toy.field, { kind: "prime", modulus: toy.field.modulus })).toBe(false);
    expect(sameField(toy.field, curve("toy-k8").field)).toBe(true);
  });

  test("no two fields share a module that has its modulus built in", () => {
    const builtIn = rtlDesigns.filter(({ id }) => id !== "prime-ladder-word");
    const names = builtIn.flatMap((design) => design.fields.map((field) => moduleName(design, field)));
    expect(new Set(names).size).toBe(names.length);
  });

  test("a curve survives the way to a worker, and a named one comes back as itself", async () => {
    for (const named of namedCurves) expect(curveFrom(structuredClone(named))).toBe(named);
    for (const own of [otherPrime, otherPolynomial, withCoefficients(toy, 3n, 5n)])
      expect(curveFrom(structuredClone(own))).toStrictEqual(own);
    const { summary } = await simulate(structuredClone(setupOn("ram-ladder", toy, 45n)), loadModule);
    expect(summary.agrees).toBe(true);
  });
});

describe("options", () => {
  const typed = (design, options) => parseSetup({ design, curve: "toy-8", k: "5", options });

  test("every design declares constant time, and no two options share a name in links", () => {
    for (const { options } of designs) expect(options).toContain(constantTime);
    expect(allOptions.map(({ id }) => id)).toEqual(expect.arrayContaining(["constantTime", "schedule"]));
    expect(new Set(allOptions.map(({ param }) => param)).size).toBe(allOptions.length);
  });

  test("a setup holds what was given, in its clean form, and a job has the defaults too", () => {
    const plain = typed("programmable-ladder", { constantTime: false, schedule: undefined });
    expect(plain.options).toStrictEqual({});
    expect(jobOf(plain).options).toEqual({ constantTime: false, schedule: standardSchedule });
    const given = { constantTime: true, schedule: `# Mine\n${standardSchedule.toLowerCase()}` };
    expect(typed("programmable-ladder", given).options).toEqual({ constantTime: true, schedule: standardSchedule });
    expect(setupOn("programmable-ladder", toy, 5n, given)).toEqual(typed("programmable-ladder", given));
  });

  test.each([
    [
      "ram-ladder",
      { schedule: standardSchedule },
      /^ram-ladder has a fixed schedule, so it takes none. Only programmable-ladder does.$/,
    ],
    ["ram-ladder", { blinding: true }, /has no option “blinding”/],
    ["ram-ladder", { constantTime: "yes" }, /takes true or false/],
    ["programmable-ladder", { schedule: true }, /takes a text/],
    ["programmable-ladder", { schedule: "XA =" }, /Line 1/],
  ])("%s refuses %o, and the setup still has a key", (design, options, cause) => {
    const setup = setupOn(design, toy, 5n, options);
    expect(() => jobOf(setup)).toThrow(cause);
    expect(runKey(setup)).not.toBe(runKey(setupOn(design, toy, 5n)));
  });
});

describe("the identity of a run", () => {
  const flips = [3, 7].map((cycle) => ({ register: "X1", bit: 0, cycle }));
  const setup = { ...setupOn("programmable-ladder", toy, 5n), flips };

  test("is the same however the run is spelt", () => {
    const spellings = [
      structuredClone(setup),
      { ...setup, options: { schedule: standardSchedule, constantTime: false } },
      { ...setup, options: { schedule: `${standardSchedule} # the usual one` } },
      { ...setup, flips: flips.toReversed() },
    ];
    for (const same of spellings) expect(runKey(same)).toBe(runKey(setup));
  });

  test("changes with anything that decides the run", () => {
    const changes = [
      {},
      { design: "parallel-ladder" },
      { design: "no such design" },
      { k: 6n },
      ...["x", "y"].map((axis) => ({ point: { ...setup.point, [axis]: 0n } })),
      ...[{ a: 77n }, { b: 77n }, { field: otherPolynomial.field }, { subgroup: null }].map((change) => ({
        curve: { ...toy, ...change },
      })),
      { options: { constantTime: true } },
      { options: { schedule: "idle" } },
      { flips: flips.slice(1) },
      { flips: flips.map((flip) => ({ ...flip, bit: 1 })) },
    ];
    expect(new Set(changes.map((change) => runKey({ ...setup, ...change }))).size).toBe(changes.length);
  });

  test("a product has one too", () => {
    const modmul = { design: "interleaved-msb", curve: curve("P-256"), x: 2n, y: 3n };
    const changes = [{}, { design: "interleaved-lsb" }, { curve: otherPrime }, { x: 3n }, { y: 2n }];
    expect(new Set(changes.map((change) => modmulKey({ ...modmul, ...change }))).size).toBe(changes.length);
    expect(modmulKey(structuredClone(modmul))).toBe(modmulKey(modmul));
  });
});

test.each(designs)("the hardware and the view of $id are plain objects with no name in common", async (design) => {
  const setup = setupOn(design.id, curvesOf(design)[0], 5n);
  const { core } = await hardwareOf(setup);
  const view = await viewOf(setup);
  expect([core, view].map(Object.getPrototypeOf)).toEqual([Object.prototype, Object.prototype]);
  expect(Object.keys(core).filter((name) => name in view)).toEqual([]);
});
