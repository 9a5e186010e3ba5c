// The Montgomery multipliers on their own.
import { describe, expect, test } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { wordsOf } from "../../web/src/cores/modular-multiplier/designs.ts";
import { multiplierOf } from "../../web/src/cores/modular-multiplier/hardware.ts";
import { productView } from "../../web/src/cores/modular-multiplier/view/index.ts";
import { modmulAtStart, modmulLink } from "../../web/src/formats/links/modmul.ts";
import { parseModmul, parseModulusFor, readModmul } from "../../web/src/formats/typed-modmul.ts";
import { isToyField } from "../../web/src/math/curves.ts";
import { primeCurves } from "../../web/src/math/named-curves.ts";
import { multiplicationOf, runModmul } from "../../web/src/sim/modmul.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import { curve, scalarsBelowOrder } from "../support/curves.ts";

const toy = curve("toy-p251");
const modulo = (p) => parseModulusFor("montgomery-bit", `${p}`);
const framesOf = ({ window, cycles }) => Array.from({ length: cycles }, (_, i) => window.frame(i + 1));

describe.each(["montgomery-bit", "montgomery-word"])("%s", (design) => {
  const wordsOn = ({ field }) => (design === "montgomery-bit" ? [undefined] : wordsOf(design, field));
  const run = (on, word, x, y, flips = []) => runModmul({ design, word, curve: on, x, y }, loadModule, flips);

  test.each([3n, 5n, 7n, 11n, 13n, 15n, 17n, 31n, 97n, 251n])("is right on all operands modulo %s", async (p) => {
    for (const word of wordsOn(modulo(p))) {
      const multiplication = multiplicationOf({ design, word, curve: modulo(p), x: 0n, y: 0n });
      const { model, constants } = multiplierOf(multiplication);
      const words = Math.ceil(Math.max(p.toString(2).length, 3) / (word ?? 1));
      const r = 1n << BigInt(words * (word ?? 1));
      const simulator = await VerilatedSimulator.create(await loadModule(multiplication.build.module));
      const state = { ...model.afterReset };
      const wrong = [];
      for (const [port, value] of Object.entries({ ...constants, rst_ni: 0n })) simulator.set(port, value);
      simulator.tick();
      simulator.set("rst_ni", 1n);
      for (let x = 0n; x < p; x++) {
        simulator.set("x_i", x);
        for (let y = 0n; y < p; y++) {
          simulator.set("y_i", y);
          simulator.set("start_i", 1n);
          simulator.tick(words + 1);
          const isEarly = simulator.get("done_o") === 1n;
          simulator.tick();
          for (model.start(state, x, y); model.isBusy(state); ) model.iterate(state);
          const z = simulator.get("product_o");
          const isRight = z < p && (z * r) % p === (x * y) % p && state.Z === z;
          if (isEarly || simulator.get("done_o") !== 1n || !isRight) wrong.push([word, x, y]);
          simulator.set("start_i", 0n);
          simulator.tick();
        }
      }
      expect(wrong).toEqual([]);
    }
  });

  async function expectRight(on, pairs) {
    const p = on.field.modulus;
    const subtracts = new Set();
    for (const word of wordsOn(on)) {
      for (const [x, y] of pairs) {
        const { product, montgomery, agrees, window, cycles } = await run(on, word, x, y);
        const found = [product, (montgomery.product * montgomery.r) % p, agrees, 2 ** ((cycles - 2) * (word ?? 1))];
        expect(found, `${x} · ${y}, word ${word}`).toEqual([(x * y) % p, (x * y) % p, true, Number(montgomery.r)]);
        subtracts.add(window.frame(cycles).before("subtracts"));
      }
    }
    return subtracts;
  }

  test.each(primeCurves.filter(({ field }) => !isToyField(field)))(
    "is right for edge and random operands on $name",
    async (on) => {
      const { modulus: p, bits } = on.field;
      const edges = [0n, 1n, p - 1n, 1n << BigInt(bits - 1), (1n << BigInt(bits - 1)) - 1n];
      const random = scalarsBelowOrder(on, 13).map((value) => value % p);
      const pairs = [
        ...edges.flatMap((x) => edges.map((y) => [x, y])),
        ...random.slice(1).map((x, i) => [x, random[i]]),
      ];
      // On P-521, R is 128 times p, so few operands need the subtraction. These do.
      pairs.push([p - 1n, p - 128n]);
      expect(await expectRight(on, pairs)).toEqual(new Set([0n, 1n]));
    },
  );

  test("takes an odd modulus of every width, prime or not", async () => {
    for (const bits of [...Array(16).keys()].map((i) => i + 2).concat(32, 33, 64, 65, 200, 300, 521)) {
      for (const p of [(1n << BigInt(bits)) - 1n, (1n << BigInt(bits - 1)) + 1n])
        await expectRight(modulo(p), [[p - 1n, p - 2n]]);
    }
  });

  test.each([
    ["250", /even, and Montgomery’s method needs an odd one. It divides by R, a power of 2/],
    ["2", /even/],
    ["0", /even/],
    ["1", /3 or more/],
    [`0x3${"f".repeat(130)}`, /522 bits, and the limit is 521/],
  ])("refuses the modulus %s", (prime, cause) => {
    expect(() => parseModmul({ design, prime, x: "0", y: "0" })).toThrow(cause);
    expect(() => parseModmul({ design, curve: `Z(${BigInt(prime)})`, x: "0", y: "0" })).toThrow(cause);
  });

  test("compares every flip-flop, and reports a flip in each", async () => {
    const { multiplier, modmul } = await run(toy, undefined, 217n, 183n);
    const simulator = await VerilatedSimulator.create(await loadModule(multiplicationOf(modmul).build.module));
    const paths = multiplier.registers.map(({ path }) => path);
    expect(paths.sort()).toEqual(simulator.paths.filter((path) => /_q$/.test(path)).sort());
    for (const { name } of multiplier.registers) {
      const faulty = await run(toy, undefined, 217n, 183n, [{ register: name, bit: 0, cycle: 2 }]);
      expect([faulty.firstMismatch, faulty.agrees]).toEqual([{ cycle: 2, signal: name }, false]);
    }
  });

  test("says true arithmetic, shows the low word cancel, and lights the subtraction only if it is used", async () => {
    const used = new Set();
    for (let y = 183n; y < 193n; y++) {
      const finished = await run(toy, undefined, 217n, y);
      const view = productView(multiplicationOf(finished.modmul));
      const [, ...frames] = framesOf(finished);
      const last = frames.pop();
      for (const frame of frames) {
        const pattern = /U = (\d+) \+ (\d+)·(\d+) = (\d+).*q = (\d+).*q·p = (\d+)\$ a multiple of (\d+).* = (\d+)\$/;
        const [Z, X, w, U, q, V, base, next] = pattern.exec(view.explain(frame)).slice(1).map(BigInt);
        expect([Z + X * w, U + q * 251n, next * base, next]).toEqual([U, V, V, frame.after("Z")]);
        const cells = view.working("all").cells(frame.before);
        expect(cells.map(({ value }) => value)).toEqual([w, U, U % base, q, V, 0n]);
      }
      const isLit = view.datapath(last).parts.find(({ title }) => title === "The final subtraction").lit !== null;
      expect(isLit).toBe(last.before("Z") >= 251n);
      used.add(isLit);
    }
    expect(used.size).toBe(2);
  });
});

test("only the word-serial design has a choice of word, and only of those that are built", () => {
  const typed = { curve: "P-256", x: "2", y: "3" };
  expect(() => parseModmul({ ...typed, design: "montgomery-word", word: 4 })).toThrow(/widths: 8, 16, 32\./);
  expect(() => parseModmul({ ...typed, design: "montgomery-bit", word: 16 })).toThrow(/Only montgomery-word/);
  expect(() => parseModmul({ ...typed, design: "interleaved-msb", word: 16 })).toThrow(/Only montgomery-word/);
});

test("a modulus that is not prime gets a notice here, and is refused by the interleaved designs", () => {
  const typed = { prime: "187", x: "2", y: "3" };
  expect(readModmul({ ...typed, design: "montgomery-bit" }).notices).toEqual([expect.stringMatching(/not prime/)]);
  expect(() => parseModmul({ ...typed, design: "interleaved-msb" })).toThrow(/not prime/);
  expect(() => parseModmul({ x: "2", y: "3", curve: "Z(187)", design: "interleaved-msb" })).toThrow(/not prime/);
});

test.each([{ prime: "187", word: 2 }, { curve: "Curve25519", word: 32 }, { prime: `${2n ** 127n - 1n}` }])(
  "a link gives back %o",
  (typed) => {
    const position = modmulAtStart(parseModmul({ design: "montgomery-word", x: "p-1", y: "5", ...typed }));
    expect(modmulLink.read(modmulLink.write(position))).toEqual(position);
  },
);
