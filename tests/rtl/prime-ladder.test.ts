// What is special to the prime ladders. every-design.test.ts has the rest.
import { describe, expect, test } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { moduleName } from "../../web/src/cores/design.ts";
import { primeLadders } from "../../web/src/cores/prime-ladder/design.ts";
import { addPoints, allPoints } from "../../web/src/math/affine.ts";
import { withCoefficients } from "../../web/src/math/curves.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import { curve } from "../support/curves.ts";
import { expectTrueLabels } from "../support/labels.ts";
import { coreOf, framesOf, runOn } from "../support/runs.ts";

const toy = curve("toy-p251");
const { field } = toy;

/** Set-up, the key bits, the conversion's 15 products and 10 sums, and square-and-multiply for p − 2. */
function cyclesOfDesign1({ modulus, bits }, keyBits) {
  const product = bits + 2;
  const ones = (modulus - 2n).toString(2).replaceAll("0", "").length;
  return 4 + keyBits * (19 * product + 16) + 15 * product + 10 + (bits - 1 + ones - 1) * product;
}

describe.each(primeLadders)("$id", (design) => {
  const run = (name, k, changes = {}) => runOn(name, k, { design: design.id, ...changes });

  // Curves of even order are where other complete formulas fail.
  test.each([
    ["of prime order", toy.a, toy.b, 0],
    ["with three points of order 2, one of them (0, 0)", 250n, 0n, 3],
    ["with a = 0 and a point of order 3 at x = 0", 0n, 1n, 3],
  ])("has no exceptional point or key on a curve %s", async (_, a, b, specials) => {
    const own = withCoefficients(toy, a, b);
    const points = allPoints(own);
    const special = points.filter(({ x, y }) => x === 0n || y === 0n);
    expect(special).toHaveLength(specials);
    const simulator = await VerilatedSimulator.create(await loadModule(moduleName(design, toy.field)));
    const create = await design.loadHardware();
    const wrong = [];
    for (const point of [...special, points[points.length >> 1]]) {
      // The special points have order 2 or 3, so a few keys meet every case.
      const keys = special.includes(point) ? 16n : 256n;
      for (let k = 0n, expected = null; k < keys; k++, expected = addPoints(own, expected, point)) {
        const core = create({ curve: own, k, point, options: {} });
        core.load(simulator);
        simulator.tick(cyclesOfDesign1(field, 8));
        const result = core.readResult(simulator);
        if (simulator.get("done_o") !== 1n || result?.x !== expected?.x || result?.y !== expected?.y)
          wrong.push({ point, k });
      }
    }
    expect(wrong).toEqual([]);
    for (const point of special) expect((await run(toy.name, 45n, { a, b, point })).summary.agrees).toBe(true);
  });

  test("reduces a sum that passes p without a carry out", async () => {
    const wide = curve("P-192");
    const point = { x: 0n, y: (wide.field.modulus + 1n) / 2n };
    const { summary } = await run(wide.name, 3n, { b: wide.field.square(point.y), point });
    expect(summary.agrees).toBe(true);
  });

  test.each([45n, 0n, 238n, 239n])(
    "holds what its labels say, and does what its schedule says, for k = %s",
    async (k) => {
      const finished = await run(toy.name, k);
      const milestones = finished.summary.milestones.map(({ cycle }) => cycle);
      await expectTrueLabels(finished, { startsFrom: ({ cycle }) => milestones.includes(cycle) });
    },
  );
});

test("the word-serial ladder holds its values times R, from their conversion until the last", async () => {
  const finished = await runOn(toy.name, 45n, { design: "prime-ladder-word" });
  const { expressions } = await coreOf(finished);
  const frames = framesOf(finished);
  const { x, y } = toy.subgroup.generator;
  const given = { x, y, a: toy.a, b: toy.b };
  for (const frame of frames) expect(expressions(frame).plain).toMatchObject(given);
  const { after } = frames[finished.summary.spans.phase[0].last - 1];
  for (const [name, value] of Object.entries(given)) expect(after(name)).toBe((value * 256n) % 251n);
  const { result } = finished.summary;
  expect(expressions(frames.at(-1)).plain).toMatchObject({ X1: result.x, X2: result.y });
});

describe("cycle counts", () => {
  const cycles = async (design, name, k, constantTime) =>
    (await runOn(name, k, { design: `prime-ladder-${design}`, constantTime })).summary.cycles;

  test("follow from the program on Design 1, and in constant time do not depend on k @slow", async () => {
    expect(await cycles("msb", "toy-p251", 45n, false)).toBe(cyclesOfDesign1(field, 6));
    for (let k = 0n; k < 256n; k += 17n)
      expect(await cycles("msb", "toy-p251", k, true)).toBe(cyclesOfDesign1(field, 8));
    expect(await cycles("msb", "P-192", 1n, true)).toBe(cyclesOfDesign1(curve("P-192").field, 192));
  });

  test("on P-256 are less than a tenth as many with words of 16 bits", async () => {
    const wide = curve("P-256");
    const word = await cycles("word", wide.name, wide.subgroup.order - 2n, false);
    expect(word).toBe(104_219);
    expect(10 * word).toBeLessThan(cyclesOfDesign1(wide.field, 256));
  });

  test("differ on Design 2 between keys of one length, which is why it refuses constant time", async () => {
    const counts = await Promise.all([200n, 201n, 202n].map((k) => cycles("lsb", "toy-p251", k, false)));
    expect(new Set(counts).size).toBeGreaterThan(1);
    expect(Math.max(...counts)).toBeLessThan(cyclesOfDesign1(field, 8));
    await expect(cycles("lsb", "toy-p251", 200n, true)).rejects.toThrow(/constant time.*leading one of its second/);
  });
});
