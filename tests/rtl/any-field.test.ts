// The modules whose modulus is an input, against affine arithmetic.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Tree } from "../../web/src/circuit/tree.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { longhand } from "../../web/src/cores/longhand.ts";
import { multiplierTree } from "../../web/src/cores/shared/multiplier-tree.ts";
import { reset, resultAtPorts, start } from "../../web/src/cores/shared/ports.ts";
import { parseModmul } from "../../web/src/formats/typed-modmul.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { multiplesOf, multiplyPoint, samePoint } from "../../web/src/math/affine.ts";
import { lawOf } from "../../web/src/math/group-law.ts";
import { montgomeryConstants } from "../../web/src/math/montgomery.ts";
import { curveWith } from "../../web/src/math/own-curve.ts";
import { PrimeField } from "../../web/src/math/prime-field.ts";
import { isPrime } from "../../web/src/math/primes.ts";
import { groupOf } from "../../web/src/math/small-group.ts";
import { runModmul } from "../../web/src/sim/modmul.ts";
import { productTree } from "../../web/src/sim/product-tree.ts";
import { simulate } from "../../web/src/sim/run.ts";
import { jobOf, noticesFor } from "../../web/src/sim/setup.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import { coreOf, framesOf } from "../support/runs.ts";
import { below, everyCurve, smallBinaryFields } from "../support/small-fields.ts";
import { slowIf } from "../support/tiers.ts";

const draw = (least, most, numRuns) => fc.sample(fc.noBias(fc.bigInt(least, most)), { numRuns });

describe.each(["msb", "lsb", "word"])("prime-ladder-%s", (order) => {
  const primes = below(32).filter((p) => p >= 5n && isPrime(p));

  // Bare, since lockstep would take an hour over so many runs. The samples further down check every cycle.
  test.each(primes.map((p) => [`${p}${slowIf(p > 11n)}`, new PrimeField(p)]))(
    "is right for every point of every curve modulo %s",
    async (_, field) => {
      const pins = await VerilatedSimulator.create(await loadModule(`prime_ladder_${order}-any${field.bits}`));
      const done = pins.probe("done_o");
      const rows = new Uint32Array(5000);
      reset(pins);
      pins.set("modulus_i", field.modulus);
      if (order === "word") {
        const { pPrime, rSquared } = montgomeryConstants(field.modulus, field.bits, 4);
        pins.set("p_prime_i", pPrime);
        pins.set("r_squared_i", rSquared);
      }
      const samples = draw(0n, 1000n, 997);
      const wrong = [];
      const met = new Set();
      let runs = 0;
      for (const curve of everyCurve(field)) {
        const group = groupOf(curve);
        for (const point of group.points) {
          const n = group.orderOf(point);
          const multiple = multiplesOf(curve, point);
          met
            .add(n % 2n === 0n && "even order")
            .add(point.y === 0n && "y = 0")
            .add(point.x === 0n && "x = 0");
          for (const k of new Set([0n, n - 1n, n, n + 1n, samples[runs % 997] % (group.order + 1n)])) {
            start(pins, { k_i: k, x_i: point.x, y_i: point.y, a_i: curve.a, b_i: curve.b });
            const cycles = pins.record(rows.length, done, [done], rows);
            if (cycles === rows.length || !samePoint(resultAtPorts(pins), multiple(k)))
              wrong.push([curve.name, point, k]);
            runs++;
          }
        }
      }
      expect(wrong.slice(0, 3)).toEqual([]);
      expect([...met]).toEqual(expect.arrayContaining(["even order", "y = 0", "x = 0"]));
      expect(runs).toBeGreaterThan(3 * Number(field.modulus - 1n) ** 3);
    },
  );
});

function sampledCurve(field, size) {
  const equations = draw(0n, size * size - 1n, 20).map((n) => ({ field, a: n / size, b: n % size }));
  return curveWith(equations.find((equation) => !lawOf(equation).isSingular));
}

async function expectAgreement(design, curve, point, starts) {
  const { order, orderOf } = groupOf(curve);
  const n = orderOf(point);
  for (const [i, k] of [0n, n - 1n, n, n + 1n, order, ...draw(1n, order, 1)].entries()) {
    const options = { constantTime: starts[i % starts.length] };
    const { summary } = await simulate({ design, curve, k, point, options, flips: [] }, loadModule);
    expect([summary.result, summary.agrees], `${curve.name}, k = ${k}`).toEqual([multiplyPoint(curve, k, point), true]);
  }
}

/** The least and the greatest prime of each width, and one between. The least of 3, 5 and 9 bits have a short p − 2. */
const primesOf = (bits) => {
  const all = below(2 ** (bits - 1)).map((offset) => offset + 2n ** BigInt(bits - 1));
  const [middle] = draw(all[0], all.at(-1), 1);
  return new Set([
    all.find(isPrime),
    all.findLast(isPrime),
    all.find((p) => p >= middle && isPrime(p)) ?? all.find(isPrime),
  ]);
};

const widths = Array.from({ length: 14 }, (_, i) => i + 3);

test.each(widths.map((bits) => [`${bits} bits${slowIf(bits > 9)}`, bits]))(
  "the ladders and the multipliers agree in every cycle, on primes of %s",
  async (_, bits) => {
    for (const p of primesOf(bits)) {
      const curve = sampledCurve(new PrimeField(p), p);
      const { points } = groupOf(curve);
      const point = points[Number(draw(0n, BigInt(points.length - 1), 1)[0])];
      await expectAgreement("prime-ladder-msb", curve, point, [false, true]);
      await expectAgreement("prime-ladder-lsb", curve, point, [false]);
      await expectAgreement("prime-ladder-word", curve, point, [false, true]);
      for (const design of ["interleaved-msb", "interleaved-lsb", "montgomery-bit", "montgomery-word"])
        for (const x of [p - 1n, ...draw(0n, p - 1n, 2)]) {
          const run = await runModmul(parseModmul({ design, prime: `${p}`, x: `${x}`, y: "p-1" }), loadModule);
          expect([run.product, run.agrees]).toEqual([(x * (p - 1n)) % p, true]);
        }
    }
  },
);

test("parallel-ladder agrees in every cycle, on every polynomial of degree 3 to 8", async () => {
  for (const field of smallBinaryFields) {
    const curve = sampledCurve(field, 1n << BigInt(field.bits));
    await expectAgreement("parallel-ladder", curve, groupOf(curve).points.at(-1), [false, true]);
  }
});

test.each([0b1101n, 0b11111n, 0b111101n, 0b1110101n, 0b11111101n, 0b111111001n])(
  "the tree and the longhand give what the RTL does, modulo %s",
  async (f) => {
    const curve = `y^2 + xy = x^3 + x^2 + 3 mod 0x${f.toString(16)}`;
    const run = await simulate(parseSetup({ design: "parallel-ladder", curve, k: "7" }), loadModule);
    const core = await coreOf(run);
    const gates = new Tree(multiplierTree(core).plan, false);
    const products = framesOf(run).flatMap((frame) => core.operations("multiplier", frame).map((op) => [frame, op]));
    expect(products.length).toBeGreaterThan(10);
    for (const [{ cycle }, operation] of products) {
      const { leaves, rootAgrees } = productTree(run, cycle, gates, [], operation);
      expect([leaves, rootAgrees]).toEqual([{ compared: 9, agreeing: 9 }, true]);
      expect(longhand(run.job.curve.field, operation).at(-1).rows.at(-1).value).toBe(operation.result);
    }
  },
);

describe("a key that is wider than the field", () => {
  const job = (design, curve, k, options) => jobOf(parseSetup({ design, curve, k, options }));

  test.each([
    ["prime-ladder-msb", "toy-p29", "37"],
    ["parallel-ladder", "toy-g4", "16"],
    ["parallel-ladder", "toy-4", "22"],
    ["parallel-ladder", "toy-k8", "288"],
  ])("runs on %s and %s", async (design, curve, k) => {
    const { summary } = await simulate(parseSetup({ design, curve, k }), loadModule);
    expect([summary.result, summary.agrees]).toEqual([null, true]);
  });

  test("is refused past the limit, which is named", () => {
    expect(() => job("prime-ladder-msb", "toy-p11", "32")).toThrow(/takes up to 31/);
    expect(() => job("parallel-ladder", "toy-4", "24")).toThrow(/takes up to 23/);
    expect(() => job("ram-ladder", "toy-4", "16")).toThrow(/up to 15\. Use parallel-ladder/);
  });

  test("takes as long as any other in constant time, or the run says that it does not", async () => {
    const steady = { constantTime: true };
    const cycles = async (k) =>
      (await simulate(parseSetup({ design: "prime-ladder-msb", curve: "toy-p29", k, options: steady }), loadModule))
        .summary.cycles;
    expect(await cycles("1")).toBe(await cycles("37"));
    expect(noticesFor(job("prime-ladder-msb", "toy-p29", "37", steady))).toEqual([]);
    expect(noticesFor(job("parallel-ladder", "toy-g4", "16", steady))).toEqual([expect.stringMatching(/5 key bits/)]);
  });
});

test.each([
  ["prime-ladder-msb", "E65537(1,1)", /any prime from 5 to 65,521/],
  ["parallel-ladder", "y^2 + xy = x^3 + 1 mod z^9 + z + 1", /degree 3 to 8/],
  ["ram-ladder", "y^2 + xy = x^3 + 1 mod z^4 + z^3 + 1", /no module/],
  ["parallel-ladder", "E7(2,3)", /no module for the prime field/],
])("%s refuses %s", (design, curve, reason) => expect(() => parseSetup({ design, curve, k: "1" })).toThrow(reason));
