import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bareDesign, build, countsOf } from "../../web/src/circuit/circuit.ts";
import { iterativeSchedule } from "../../web/src/circuit/design.ts";
import { methodIds } from "../../web/src/circuit/methods.ts";
import { nodeDetail } from "../../web/src/circuit/node-detail.ts";
import { architectureText } from "../../web/src/circuit/plan-text.ts";
import { Simulation } from "../../web/src/circuit/simulation.ts";
import { Tree } from "../../web/src/circuit/tree.ts";
import { upTo } from "../support/curves.ts";
import { counted, design, dice, mixedPlan, reference } from "../support/multipliers.ts";

const figures = (...args) => {
  const { and, xor, xorDepth } = counted(...args);
  return [and, xor, xorDepth];
};
const width = (most) => fc.noBias(fc.integer({ min: 2, max: most }));
const operand = fc.noBias(upTo(1024));

describe("the gates multiply", () => {
  const clocked = [
    "bit-serial",
    "digit-serial@1",
    "pipeline@2(karatsuba)",
    "iterative@2",
    "iterative@4(raik)",
    "iterative@8",
  ];
  test.each([...methodIds, ...clocked])("%s, for all operands up to 6 bits", (plan) => {
    const wrong = [];
    for (let bits = 2; bits <= 6; bits++) {
      const circuit = build(design(bits, plan, { padded: bits % 2 === 1 }));
      for (let a = 0n; a >> BigInt(bits) === 0n; a++) {
        for (let b = 0n; b >> BigInt(bits) === 0n; b++)
          if (new Simulation(circuit, a, b).finish() !== reference(a, b)) wrong.push([bits, a, b]);
      }
    }
    expect(wrong).toEqual([]);
  });

  test("with any mixed plan, clocking and polynomial, and the plan's text reads back @slow", () => {
    const clocking = fc.constantFrom("combinational", "pipeline", "iterative", "digit-serial");
    fc.assert(
      fc.property(
        width(90),
        dice,
        clocking,
        fc.nat(15),
        fc.boolean(),
        fc.option(operand),
        operand,
        operand,
        (bits, rolls, kind, size, padded, tail, x, y) => {
          const segments = 2 << (size % 3);
          const architecture = {
            combinational: () => ({ kind, plan: mixedPlan(bits, [...rolls]) }),
            pipeline: () => ({ kind, size: size + 1, plan: mixedPlan(bits, [...rolls]) }),
            iterative: () => ({ kind, size: segments, plan: mixedPlan(Math.ceil(bits / segments), [...rolls]) }),
            "digit-serial": () => ({ kind, size: 1 + (rolls[0] % (bits - 1)) }),
          }[kind]();
          // Tails of every length, so that both ways of reducing are met.
          const modulus =
            tail === null ? null : (1n << BigInt(bits)) | BigInt.asUintN(1 + (rolls[1] % bits), tail) | 1n;
          const [a, b] = [x, y].map((value) => BigInt.asUintN(bits, value));
          expect(new Simulation(build({ bits, architecture, padded, modulus }), a, b).finish()).toBe(
            reference(a, b, modulus),
          );
          expect(design(bits, architectureText(architecture)).architecture.plan).toBe(architecture.plan);
        },
      ),
      { numRuns: 400 },
    );
  });

  test.each(methodIds)("%s, at 571 and 1,024 bits @slow", (method) => {
    const [x, y] = fc.sample(operand, 2);
    for (const bits of [571, 1024]) {
      const [a, b] = [x, y].map((value) => BigInt.asUintN(bits, value));
      expect(new Simulation(build(design(bits, method)), a, b).finish()).toBe(reference(a, b));
    }
  });
});

describe("counts", () => {
  test.each([
    [163, "schoolbook", false, [26_569, 26_244, 8]],
    [163, "karatsuba/41", true, [15_129, 16_024, 12]],
    [163, "karatsuba/41", false, [15_048, 15_937, 12]],
    [163, "karatsuba-serial/41", true, [15_129, 16_024, 14]],
    [163, "karatsuba", true, [6561, 31_288, 22]],
    [163, "karatsuba", false, [5576, 25_461, 22]],
    [233, "karatsuba/30", true, [24_300, 27_167, 14]],
  ])("%i bits, %s, padded %s", (bits, plan, padded, expected) =>
    expect(figures(bits, plan, { padded })).toEqual(expected),
  );

  test.each([
    [4, [16, 9, 2], 9, 24, 23, 16, 9, 9, [2, 2, 2, 2]],
    [16, [256, 225, 4], 81, 360, 332, 144, 225, 206, [10, 8, 11, 7]],
    [64, [4096, 3969, 6], 729, 3864, 3521, 1296, 2649, 2387, [18, 14, 20, 12]],
    [128, [16_384, 16_129, 7], 2187, 12_100, 10_959, 3888, 8455, 7881, [22, 17, 23, 15]],
    [256, [65_536, 65_025, 8], 6561, 37_320, 33_854, 11_664, 26_385, 23_648, [26, 20, 29, 17]],
  ])(
    "Peter's Table 3 and corrected Table 4 at %i bits",
    (bits, cpm, and, ckm, raik, hybridAnd, hckm, hraik, depths) => {
      expect(figures(bits, "schoolbook")).toEqual(cpm);
      expect(["karatsuba", "raik", "raik-literal"].map((plan) => figures(bits, plan).slice(0, 2))).toEqual([
        [and, ckm],
        [and, raik],
        [and, raik],
      ]);
      expect(
        ["karatsuba-serial/4", "karatsuba/4", "raik-literal/4", "raik/4"].map((plan) => figures(bits, plan)),
      ).toEqual([hckm, hckm, hraik, hraik].map((xor, i) => [hybridAnd, xor, depths[i]]));
    },
  );

  test("the known recurrences", () => {
    const gates = (bits, plan) => counted(bits, plan).and + counted(bits, plan).xor;
    const [n, M] = [20, gates(20, "schoolbook")];
    expect(gates(2 * n, "refined(schoolbook)")).toBe(3 * M + 7 * n - 3);
    expect(gates(2 * n, "overlap-free(schoolbook)")).toBe(3 * M + 8 * n - 4);
    expect(gates(3 * n, "three-way(schoolbook)")).toBe(6 * M + 20 * n - 7);
    expect(gates(4 * n, "raik(schoolbook)")).toBe(9 * M + 34 * n - 11);
    expect(gates(n + 1, "peel(refined(schoolbook))")).toBe(gates(n, "refined(schoolbook)") + 4 * n);
    expect(figures(n, "general").slice(0, 2)).toEqual([(n * (n + 1)) / 2, (5 * n * n - 7 * n) / 2 + 1]);
    expect(counted(128, "raik-literal/4").xor - counted(128, "karatsuba(raik/4)").xor).toBe(7881 - 7669);
  });

  test("cycles and flip-flops of the clocked designs", () => {
    const plans = [
      "iterative@2",
      "iterative@4",
      "iterative@8",
      "bit-serial",
      "digit-serial@16",
      "pipeline@1",
      "pipeline@5(karatsuba/41)",
    ];
    expect(plans.map((plan) => counted(163, plan).cycles)).toEqual([3, 9, 27, 163, 11, 1, 5]);
    expect(["schoolbook", "pipeline@1", "iterative@2"].map((plan) => counted(163, plan).flipFlops)).toEqual([
      0,
      325,
      325 + 2 + 2 + 5,
    ]);
    expect(counted(163, "pipeline@4(karatsuba/11)").xorDepth).toBeLessThanOrEqual(6);
    expect(counted(163, "pipeline@3").xorDepth).toBeLessThanOrEqual(3);
  });

  test("four segments have the position words of Peter's Table 1", () => {
    const words = iterativeSchedule(4).map(
      ({ selection, position }) => `${selection.toString(2).padStart(4, "0")} ${position.toString(2).padStart(7, "0")}`,
    );
    expect(words.sort()).toEqual([
      "0001 0001111",
      "0010 0011110",
      "0011 0001010",
      "0100 0111100",
      "0101 0001100",
      "1000 1111000",
      "1010 0011000",
      "1100 0101000",
      "1111 0001000",
    ]);
  });
});

test("every node holds its operands' product, its strips add up, and the critical path is as long as the depth", () => {
  fc.assert(
    fc.property(width(40), dice, operand, operand, (bits, rolls, x, y) => {
      const plan = mixedPlan(bits, [...rolls]);
      const tree = new Tree(plan, false);
      const [a, b] = [x, y].map((value) => BigInt.asUintN(bits, value));
      const holds = (node) => node.product === reference(node.a, node.b) && node.parts.every(holds);
      const root = tree.node(a, b, [], 9);
      const { and, xor, xorDepth } = countsOf(build(bareDesign(plan)));
      expect([root.a, root.and, root.xor, root.ready, holds(root)]).toEqual([a, and, xor, xorDepth, true]);

      const legs = tree.criticalPath();
      expect([legs.flatMap(({ gates }) => gates).length, legs.reduce((sum, leg) => sum + leg.and, 0)]).toEqual([
        xorDepth + 1,
        1,
      ]);
      for (const { rows, result } of nodeDetail(tree, a, b, [0]).steps.filter(
        ({ kind, omitted }) => kind === "sum" && omitted === 0,
      )) {
        expect(rows.reduce((sum, { value, at }) => sum ^ (value << BigInt(at)), 0n)).toBe(result.value);
      }
    }),
  );
});
