// What is special to the prime ladders. every-design.test.ts has the rest.
import { describe, expect, test } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { moduleName } from "../../web/src/cores/design.ts";
import { primeLadders } from "../../web/src/cores/prime-ladder/design.ts";
import { addPoints, allPoints } from "../../web/src/math/affine.ts";
import { withCoefficients } from "../../web/src/math/curves.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import { curve } from "../support/curves.ts";
import { coreOf, framesOf, runOn } from "../support/runs.ts";

const toy = curve("toy-p251");
const { field } = toy;

/** Evaluates a label such as (X1² − a·Z1²)² or W^{62} in the field. */
function evaluate(expression, lookUp) {
  const tokens = expression.match(/[A-Za-z]\d?|\^\{\d+}|\d+|\S/g);
  const take = (token) => tokens[0] === token && tokens.shift();
  function factor() {
    const token = tokens.shift();
    if (token === "−") return field.subtract(0n, factor());
    const value = token === "(" ? sum() : /\d/.test(token[0]) ? BigInt(token) : lookUp(token);
    if (token === "(") tokens.shift();
    const power = /^[²³⁴^]/.test(tokens[0] ?? "") ? tokens.shift().normalize("NFKC").replace(/\D/g, "") : 1;
    return field.power(value, BigInt(power));
  }
  function product() {
    let value = factor();
    while (tokens[0] === "·" || tokens[0] === "/")
      value = take("·") ? field.multiply(value, factor()) : take("/") && field.divide(value, factor());
    return value;
  }
  function sum() {
    let value = product();
    while (tokens[0] === "+" || tokens[0] === "−")
      value = tokens.shift() === "+" ? field.add(value, product()) : field.subtract(value, product());
    return value;
  }
  return sum();
}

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
      const { summary } = finished;
      const core = await coreOf(finished);
      const frames = framesOf(finished);
      let checked = 0;
      const sampled = frames.filter((frame) => frame.before("mul_busy") === 0n);
      for (const frame of sampled) {
        const { held, legend } = core.expressions(frame);
        const since = summary.milestones.findLast(({ cycle }) => cycle < frame.cycle);
        const old = since ? frames[since.cycle - 1].after : frame.before;
        const named = Object.fromEntries([...legend.matchAll(/\$(\w) = ([^$]+)\$/g)].map((match) => match.slice(1)));
        const lookUp = (name) => (named[name] ? evaluate(named[name], lookUp) : old(name));
        for (const { name } of core.registers.filter(({ group }) => group === "Working")) {
          if (!held[name].startsWith("$")) continue;
          expect(evaluate(held[name].slice(1, -1), lookUp), `${name} in cycle ${frame.cycle}`).toBe(frame.after(name));
          checked++;
        }
      }
      expect(checked).toBeGreaterThan(4 * sampled.length);

      for (const { last } of summary.spans.operation) {
        const frame = frames[last - 1];
        const { rows } = core.schedule(frame);
        const [dest, formula] = rows
          .find(({ current }) => current)
          .cells.join("")
          .slice(1, -1)
          .split(" ← ");
        expect(evaluate(formula, frame.before)).toBe(frame.after(dest));
        for (const { label, cycle } of rows[0].current ? rows : []) {
          const read = frames[cycle - 1].before;
          const state = core.registers.find(({ name }) => name === "state").choices[read("state")];
          expect([state, read("write_en")]).toEqual([label, 1n]);
        }
      }
    },
  );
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

  test("differ on Design 2 between keys of one length, which is why it refuses constant time", async () => {
    const counts = await Promise.all([200n, 201n, 202n].map((k) => cycles("lsb", "toy-p251", k, false)));
    expect(new Set(counts).size).toBeGreaterThan(1);
    expect(Math.max(...counts)).toBeLessThan(cyclesOfDesign1(field, 8));
    await expect(cycles("lsb", "toy-p251", 200n, true)).rejects.toThrow(/constant time.*leading one of its second/);
  });
});
