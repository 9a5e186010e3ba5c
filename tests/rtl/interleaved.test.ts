// The two interleaved multipliers on their own.
import { describe, expect, test } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { moduleName } from "../../web/src/cores/design.ts";
import { interleavedMultipliers } from "../../web/src/cores/interleaved/design.ts";
import { multiplierModel } from "../../web/src/cores/interleaved/model.ts";
import { productView } from "../../web/src/cores/modular-multiplier/view/index.ts";
import { modmulLink } from "../../web/src/formats/links/modmul.ts";
import { parseModmul } from "../../web/src/formats/typed-modmul.ts";
import { bitLength } from "../../web/src/math/bits.ts";
import { primeCurves } from "../../web/src/math/named-curves.ts";
import { multiplicationOf, runModmul } from "../../web/src/sim/modmul.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import { curve, scalarsBelowOrder } from "../support/curves.ts";

const toy = curve("toy-p251");
const nist = primeCurves.filter(({ secName }) => secName);
const paperCycles = { "toy-p251": 9, "P-192": 193, "P-224": 225, "P-256": 257, "P-384": 385, "P-521": 522 };
const framesOf = ({ window, cycles }) => Array.from({ length: cycles }, (_, i) => window.frame(i + 1));

describe.each(interleavedMultipliers)("$id", (design) => {
  const run = (on, x, y, flips = []) => runModmul({ design: design.id, curve: on, x, y }, loadModule, flips);
  const cyclesFor = (on, y) => (design.order === "msb" ? (paperCycles[on.name] ?? 257) : bitLength(y) + 1);

  test("is right for all operands at p = 251, in the RTL and in the model, one product after another", async () => {
    const simulator = await VerilatedSimulator.create(await loadModule(moduleName(design, toy.field)));
    const model = multiplierModel(design.order, toy.field);
    const state = { ...model.afterReset };
    const wrong = [];
    simulator.set("rst_ni", 0n);
    simulator.tick();
    simulator.set("rst_ni", 1n);
    for (let x = 0n; x < 251n; x++) {
      simulator.set("x_i", x);
      for (let y = 0n; y < 251n; y++) {
        simulator.set("y_i", y);
        simulator.set("start_i", 1n);
        simulator.tick(cyclesFor(toy, y) - 1);
        const isEarly = simulator.get("done_o") === 1n;
        simulator.tick();
        for (model.start(state, x, y); model.isBusy(state); ) model.iterate(state);
        const isRight = simulator.get("product_o") === (x * y) % 251n && state.Z === (x * y) % 251n;
        if (isEarly || simulator.get("done_o") !== 1n || !isRight) wrong.push([x, y]);
        simulator.set("start_i", 0n);
        simulator.tick();
      }
    }
    expect(wrong).toEqual([]);
  });

  test.each(nist)("is right for edge and random operands on $name, in the cycles that it should take", async (on) => {
    const { modulus: p, bits } = on.field;
    const edges = [0n, 1n, p - 1n];
    const random = scalarsBelowOrder(on, 12).map((value) => value % p);
    // The first two make V just pass p and 2p.
    const pairs = [
      [(p + 1n) / 2n, 2n],
      [(2n * p) / 3n + 1n, 3n],
      [p / 3n + 1n, 3n],
      [p - 1n, 1n << BigInt(bits - 1)],
      ...edges.flatMap((x) => edges.map((y) => [x, y])),
      ...random.slice(1).map((x, i) => [x, random[i]]),
    ];
    let passesWithoutCarry = false;
    for (const [x, y] of pairs) {
      const finished = await run(on, x, y);
      expect(finished, `${x} · ${y}`).toMatchObject({ product: (x * y) % p, cycles: cyclesFor(on, y), agrees: true });
      const sums = y < 4n ? framesOf(finished).slice(1) : [];
      passesWithoutCarry ||= sums.some((frame) => frame.before("V") > p && bitLength(frame.before("V")) === bits);
    }
    // 2^521 − 1 leaves no room above itself.
    expect(passesWithoutCarry).toBe(bits !== 521);
  });

  test.each([toy, ...nist])("refuses an operand of p or more on $name", async (on) => {
    await expect(run(on, on.field.modulus, 1n)).rejects.toThrow(/^X is out of range.*less than the prime p/);
    await expect(run(on, 1n, on.field.modulus + 1n)).rejects.toThrow(/^Y is (out of range|too wide)/);
  });

  test("compares every flip-flop, and reports a flip in each", async () => {
    const { registers } = (await run(toy, 217n, 183n)).multiplier;
    const simulator = await VerilatedSimulator.create(await loadModule(moduleName(design, toy.field)));
    expect(registers.map(({ path }) => path).sort()).toEqual(simulator.paths.filter((path) => /_q$/.test(path)).sort());
    for (const { name } of registers) {
      const faulty = await run(toy, 217n, 183n, [{ register: name, bit: 0, cycle: 3 }]);
      expect([faulty.firstMismatch, faulty.agrees]).toEqual([{ cycle: 3, signal: name }, false]);
    }
  });

  test("lights the candidate that Z takes, and says so with true arithmetic", async () => {
    const finished = await run(toy, 217n, 183n);
    const view = productView(multiplicationOf(finished.modmul));
    const kept = new Set();
    for (const frame of framesOf(finished).slice(1)) {
      const { wires } = view.datapath(frame);
      const lit = wires.filter(({ title, lit }) => lit && title.endsWith("to the multiplexer for Z"));
      expect(lit.map(({ signal }) => frame.before(signal))).toEqual([frame.after("Z")]);
      kept.add(lit[0].signal);

      const [, terms, total] = /\$V = [^=]+= (?:([^=]+) = )?(\d+)\$/.exec(view.explain(frame));
      const sum = (terms ?? total).split(" + ").map((term) => term.split("·").reduce((a, b) => a * b, 1));
      expect([sum.reduce((a, b) => a + b), Number(total) % 251]).toEqual([Number(total), Number(frame.after("Z"))]);
    }
    expect(kept.size).toBe(3);
  });
});

test("a link gives back its multiplication, and one that is cut short or of another version is refused", () => {
  const modmul = parseModmul({ design: "interleaved-lsb", curve: "secp521r1", x: "p-1", y: "12345" });
  const bench = { setup: modmul, cycle: 7, view: { tab: "paper", present: "working", radix: "binary" } };
  const link = modmulLink.write(bench);
  expect(modmulLink.read(link)).toEqual(bench);
  for (let cut = link.indexOf("&design") + 1; cut < link.length; cut++)
    expect(() => modmulLink.read(link.slice(0, cut))).toThrow(/cut short|no prime curve/);
  expect(() => modmulLink.read(link.replace("v=1", "v=2"))).toThrow(/format version/);
});
