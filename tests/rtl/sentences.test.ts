// A cycle's sentence must fit two lines of a projector, and be true of the RTL.
import { describe, expect, test } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { curvesOf } from "../../web/src/cores/design-curves.ts";
import { designs } from "../../web/src/cores/designs.ts";
import { modularMultipliers } from "../../web/src/cores/modular-multiplier/designs.ts";
import { productView } from "../../web/src/cores/modular-multiplier/view/index.ts";
import { parsePrimeCurve } from "../../web/src/formats/typed-modmul.ts";
import { multiplicationOf, runModmul } from "../../web/src/sim/modmul.ts";
import { curve, toyOf } from "../support/curves.ts";
import { coreOf, framesOf, runOn } from "../support/runs.ts";
import { solution } from "../support/schedules.ts";

const ROOM = 190;

/** Without its markup, and with a bit's number as long as it can be. */
const displayed = (sentence) => sentence.replace(/[$\\^{}]/g, "").replace(/\b(bit) \d+/gi, "$1 570");
const tooLong = (sentences) => [...new Set(sentences.map(displayed))].filter(({ length }) => length > ROOM);

async function explained(name, k, changes) {
  const run = await runOn(name, k, changes);
  const { explain } = await coreOf(run);
  const frames = [run.lockstep.window(0, 0).frame(0), ...framesOf(run)];
  return frames.map((frame) => ({ frame, sentence: explain(frame) }));
}

/** Such as "X2 + x·Z2²". */
function evaluate(formula, field, read) {
  const factor = (text) => {
    const name = text.replace(/[²⁴]/, "");
    const value = name === "p" ? 0n : /^\d$/.test(name) ? BigInt(name) : read(name);
    const square = field.multiply(value, value);
    return text.endsWith("⁴") ? field.multiply(square, square) : text.endsWith("²") ? square : value;
  };
  return formula.split(/ (?=[+−])/).reduce((total, term) => {
    const factors = term.replace(/^[+−] /, "").split("·");
    const product = factors.map(factor).reduce((a, b) => field.multiply(a, b));
    return term.startsWith("−") ? field.subtract(total, product) : field.add(total, product);
  }, 0n);
}

describe.each(designs.map((design) => [design.id, design]))("%s", (id, design) => {
  const offered = curvesOf(design).toSorted((a, b) => a.field.bits - b.field.bits);
  const toy = toyOf(design);

  test("fits every sentence into its room, and makes only assignments that the RTL makes", async () => {
    const { order } = toy.subgroup;
    const hasConstantTime = !design.refusal?.({ curve: toy, k: 5n, options: { constantTime: true } });
    const runs = [5n, 0n, order - 1n, order].map((k) => explained(toy.name, k, { design: id }));
    if (hasConstantTime) runs.push(explained(toy.name, 1n, { design: id, constantTime: true }));
    const cycles = (await Promise.all(runs)).flat();
    expect(tooLong(cycles.map(({ sentence }) => sentence))).toEqual([]);

    let checked = 0;
    for (const { frame, sentence } of cycles) {
      for (const [, register, formula] of sentence.matchAll(/\$([XYZT]\d?) ← ([^$(=V]+)\$/g)) {
        // tests/support/labels.ts checks the conversions, and the constant a24.
        if (/R|a24/.test(formula)) continue;
        const { field } = toy;
        const isOverR = /word|x25519/.test(id) && /[·²]/.test(formula);
        const held = field.multiply(frame.after(register), isOverR ? 256n : 1n);
        expect(evaluate(formula, field, frame.before), sentence).toBe(held);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(0);
  });

  test("fits the sentences of a wide field too", async () => {
    // A prime core says the same at every NIST width, and the widest takes half a million cycles.
    const wide = design.field === "prime" && !design.form ? curve("P-192") : offered.at(-1);
    const cycles = await explained(wide.name, design.field === "prime" ? 1n : 5n, { design: id });
    expect(tooLong(cycles.map(({ sentence }) => sentence))).toEqual([]);
  });
});

test("a schedule of one's own is explained within the room, with what each cycle is for", async () => {
  const sentencesOf = async (schedule) => {
    const cycles = await explained("toy-8", 5n, { design: "programmable-ladder", schedule });
    return cycles.map(({ sentence }) => sentence).filter((sentence) => sentence.startsWith("Key bit"));
  };
  const crowded =
    "T10 = XA * ZD; T11 = XD * ZA; T12 = x * b; XA = (XA + ZA)^2; XD = (XD + ZD)^2; ZA = XA + ZA; ZD = XD + ZD";
  for (const schedule of [solution("three-multipliers"), `${crowded}\n${crowded}\n${crowded}`])
    expect(tooLong(await sentencesOf(schedule))).toEqual([]);

  const purposes = (await sentencesOf("T1 = XA * ZD\nXD = XD^2\nXA = T1 + x; ZD = ZD^2\nT2 = x * b")).slice(0, 4);
  expect(purposes.map((sentence) => sentence.split(". ").at(-1))).toEqual([
    "This cycle works on the point addition.",
    "This cycle works on the doubling.",
    "This cycle works on the point addition and the doubling.",
    "No output depends on this cycle.",
  ]);
});

test.each(modularMultipliers)("$id on its own fits every sentence into its room", async ({ id }) => {
  for (const on of [curve("toy-p251"), parsePrimeCurve("GF(65521)"), curve("P-521")]) {
    for (const y of [0n, 183n, on.field.modulus - 2n]) {
      const modmul = { design: id, curve: on, x: on.field.modulus - 34n, y };
      const { window, cycles } = await runModmul(modmul, loadModule);
      const { explain } = productView(multiplicationOf(modmul));
      expect(tooLong(Array.from({ length: cycles + 1 }, (_, cycle) => explain(window.frame(cycle))))).toEqual([]);
    }
  }
});

test("a prime ladder that is flipped out of its program says that its multiplier runs on, for as long as it does", async () => {
  const { core } = await runOn("toy-p251", 3n, { design: "prime-ladder-msb" });
  const { bits } = core.registers.find(({ name }) => name === "state");
  // In cycle 7 the first product is under way, and these two bits make a code that names no state.
  const flips = [bits - 1, bits - 2].map((bit) => ({ register: "state", bit, cycle: 7 }));
  const run = await runOn("toy-p251", 3n, { design: "prime-ladder-msb", flips });
  const view = await coreOf(run);
  const frames = framesOf(run).slice(7, 20);
  const isBusy = frames.map(({ before }) => before("mul_busy") === 1n);
  expect(new Set(isBusy).size).toBe(2);
  expect(frames.map((frame) => /^A flip or an edit.*multiplier carries on/.test(view.explain(frame)))).toEqual(isBusy);
  expect(frames.map((frame) => /^A flip or an edit.*No unit/.test(view.explain(frame)))).toEqual(
    isBusy.map((busy) => !busy),
  );
  expect(frames.map((frame) => view.operations("multiplier", frame).length === 1)).toEqual(isBusy);
});
