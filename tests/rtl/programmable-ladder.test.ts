import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { challenges } from "../../web/src/analysis/schedule/challenges.ts";
import { mark } from "../../web/src/analysis/schedule/marking.ts";
import { Tree } from "../../web/src/circuit/tree.ts";
import { readProgram } from "../../web/src/cores/programmable-ladder/listing.ts";
import { resourcesOf, standardSchedule } from "../../web/src/cores/programmable-ladder/program.ts";
import { serialSchedule } from "../../web/src/cores/programmable-ladder/step.ts";
import { judge } from "../../web/src/cores/programmable-ladder/verdict.ts";
import { multiplierTree } from "../../web/src/cores/shared/multiplier-tree.ts";
import { productTree } from "../../web/src/sim/product-tree.ts";
import { curve, opensslMultiple, scalarsBelowOrder } from "../support/curves.ts";
import { coreOf, framesOf, runOn } from "../support/runs.ts";
import { anySchedule, kumariThen, nearlyRightSchedule, solution } from "../support/schedules.ts";

const run = (name, k, schedule, constantTime = false) =>
  runOn(name, k, { design: "programmable-ladder", schedule, constantTime });
const verdictOn = (name, schedule) => judge(readProgram(schedule), curve(name), curve(name).subgroup.generator);

/** Whether the RTL is right for all of these keys, with and without constant time. It must always equal the model. */
async function rtlIsRight(name, schedule, keys) {
  for (const constantTime of [false, true]) {
    for (const k of keys) {
      const { summary } = await run(name, k, schedule, constantTime);
      expect(summary.firstMismatch, schedule).toBeNull();
      if (!summary.agrees) return false;
    }
  }
  return true;
}

/** A wrong verdict must fail on its own counterexample, and a right one on none of the keys. */
async function expectVerdictMatchesRtl(name, schedule, keys) {
  const { right, counterexample } = verdictOn(name, schedule);
  if (right) expect(await rtlIsRight(name, schedule, keys), schedule).toBe(true);
  else {
    const { checks } = (await run(name, counterexample.k, schedule, counterexample.constantTime)).summary;
    expect(checks, schedule).toMatchObject({ cycle: true, invariant: false });
  }
  return right;
}

const keysBelow = (length) => Array.from({ length }, (_, k) => BigInt(k));

describe.each(challenges.filter(({ id }) => id !== "own"))("the challenge $id", (challenge) => {
  test("has a solution that agrees with OpenSSL on the RTL, in the cycles that it promises", async () => {
    const [schedule, named] = [solution(challenge.id), curve(challenge.curve)];
    const { outcome, program } = mark(schedule, challenge);
    expect([outcome, program.length]).toEqual(["passed", challenge.cycles ?? program.length]);
    const [k] = scalarsBelowOrder(named, 1);
    const { summary } = await run(named.name, k, schedule);
    expect([summary.result, summary.agrees]).toEqual([opensslMultiple(named, k).point, true]);
    expect(summary.cycles).toBe(program.length * (k.toString(2).length - 1) + 2 * 163 + 14);
  });

  test("starts from a legal schedule that does not meet it", () => {
    expect(["wrong", "too slow"]).toContain(mark(challenge.starter, challenge).outcome);
  });
});

describe("seeded random legal schedules", () => {
  test("of any operations agree between RTL and model at every cycle, and with the verdict @slow", async () => {
    const schedules = fc.sample(anySchedule, 25);
    for (const [i, schedule] of schedules.entries()) {
      const name = ["toy-4", "toy-8", "toy-k8", "B-163", "K-233"][i % 5];
      expect((await run(name, 0b1011n, schedule)).summary.firstMismatch, schedule).toBeNull();
      await expectVerdictMatchesRtl(name, schedule, keysBelow(16));
    }
    const used = schedules.map((schedule) => resourcesOf(readProgram(schedule)));
    expect(used).toContainEqual({ multiplier: 3, squarer: 2, adder: 2, temporaries: 12 });
  });

  test.each([
    ["toy-4", 16, keysBelow(16)],
    ["toy-k4", 16, keysBelow(16)],
    ["B-163", 10, [5n, curve("B-163").subgroup.order]],
  ])("that are nearly right get the verdict that the RTL gives on %s @slow", async (name, count, keys) => {
    const verdicts = [];
    for (const schedule of fc.sample(nearlyRightSchedule, count))
      verdicts.push(await expectVerdictMatchesRtl(name, schedule, keys));
    expect(new Set(verdicts).size).toBe(2);
  });
});

const byCurveEquation = `T1 = XA * ZD; T2 = XD * ZA; T3 = XD^2; T4 = ZD^2
XA = XA * XD; ZA = ZA * ZD; T1 = (T1 + T2)^2; T5 = T4^2
T2 = ZA^2; XA = XA^2; ZA = x * T1; ZD = T3 * T4; T5 = b * T5
T2 = b * T2; T3 = T3^2
XA = XA + T2; XD = T3 + T5`;
const fourSquarings = kumariThen(...new Array(4).fill("XA = XA^2"));

test.each([
  ["scaled by x", "B-163", kumariThen("XA = XA * x; ZA = ZA * x"), true, /scaled/],
  ["a formula that holds only on the curve", "B-163", byCurveEquation, true, /scaled/],
  ["b = 1 where the curve has it", "K-163", solution("koblitz"), true, /relies on b = 1/],
  ["b = 1 where it does not", "B-163", solution("koblitz"), false, /XD is wrong.*b = 1, which this curve does not/],
  ["b = 1 on a toy without it", "toy-4", solution("koblitz"), false, /b = 1/],
  ["scaled by 0", "B-163", kumariThen("XA = XA + XA; ZA = ZA + ZA"), false, /XA and ZA are wrong/],
  [
    "a scale that is 0 at the start from infinity",
    "B-163",
    kumariThen("XA = XA * ZD; ZA = ZA * ZD"),
    false,
    /can be 0/,
  ],
  ["a scale that is 0 when the sum is infinity", "B-163", kumariThen("XD = XD * ZA; ZD = ZD * ZA"), false, /can be 0/],
  ["a scale that is 0 outside the subgroup", "B-163", kumariThen("XA = XA * XD; ZA = ZA * XD"), true, /depends on/],
  ["the same, where P meets that point", "toy-k4", kumariThen("XA = XA * XD; ZA = ZA * XD"), false, /can be 0/],
  ["u^16 = u in a field of 16", "toy-4", fourSquarings, true, /accident/],
  ["u^16 in a larger field", "toy-8", fourSquarings, false, /XA is wrong/],
])("the verdict on %s, on %s, is the RTL's", async (_, name, schedule, right, reason) => {
  const keys = name === "toy-4" ? keysBelow(16) : [6n, curve(name).subgroup.order - 1n];
  expect(await expectVerdictMatchesRtl(name, schedule, keys)).toBe(right);
  expect(verdictOn(name, schedule).reason).toMatch(reason);
});

test("the standard schedule holds the parallel ladder's values in every cycle", async () => {
  const values = (finished) =>
    framesOf(finished).map(({ after }) => ["X1", "Z1", "X2", "Z2", "T1", "T2", "U"].map((name) => after(name)));
  expect(values(await run("toy-8", 45n, standardSchedule))).toEqual(values(await runOn("toy-8", 45n)));
});

/** Evaluates a label such as b·Z2⁴ + (X1·Z2)² in the field. */
function evaluate(label, field, read) {
  const tokens = label.match(/[A-Za-z]\d*|[⁰¹²³⁴-⁹]+|\S/g);
  const take = (pattern) => pattern.test(tokens[0] ?? "") && tokens.shift();
  function factor() {
    const base = take(/\(/) ? [sum(), take(/\)/)][0] : take(/^0/) ? 0n : read(tokens.shift());
    const exponent = BigInt((take(/[⁰¹²³⁴-⁹]/) || "1").normalize("NFKC")).toString(2);
    return [...exponent].reduce((power, bit) => field.multiply(field.square(power), bit === "1" ? base : 1n), 1n);
  }
  const product = () => [factor()].map((first) => (take(/·/) ? field.multiply(first, product()) : first))[0];
  const sum = () => [product()].map((first) => (take(/\+/) ? first ^ sum() : first))[0];
  return sum();
}

describe.each(
  [serialSchedule, solution("three-multipliers"), ...fc.sample(anySchedule, 3)].map((text, i) => [i, text]),
)("the views of schedule %i", async (_, schedule) => {
  const finished = await run("toy-8", 0b101n, schedule);
  const { job } = finished;
  const core = await coreOf(finished);
  const frames = framesOf(finished);
  const steps = frames.slice(3, 3 + 2 * readProgram(schedule).length);

  test("label each register with what it holds", () => {
    let checked = 0;
    for (const frame of steps) {
      const began = frames[frame.cycle - 2 - Number(frame.before("pc"))];
      for (const [name, label] of Object.entries(core.expressions(frame).held)) {
        if (!/^[XZT]\d+$/.test(name) || !label.startsWith("$")) continue;
        expect(evaluate(label.slice(1, -1), job.curve.field, began.after), label).toBe(frame.after(name));
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(8);
  });

  test("light the wires that carry each operand and each write", () => {
    for (const frame of frames) {
      const { wires, parts } = core.datapath(frame);
      const litInto = (ending) =>
        wires
          .filter(({ lit, title }) => lit && title.endsWith(`multiplexer for ${ending}`))
          .map(({ signal }) => (typeof signal === "bigint" ? signal : frame.before(signal)));
      for (const { signal, lit } of parts.filter(({ kind }) => kind === "register"))
        expect(litInto(signal)).toEqual(lit ? [frame.after(signal)] : []);
      for (const { title, a, b } of ["multiplier", "adder"].flatMap((unit) => core.operations(unit, frame))) {
        expect(litInto(`the first input of ${title}`)).toEqual([a.value]);
        expect(litInto(`the second input of ${title}`)).toEqual(b.name === "0" ? [] : [b.value]);
      }
      for (const { title, a } of core.operations("squarer", frame))
        expect(litInto(`the input of ${title}`)).toEqual([a.value]);
    }
  });

  test("have a short sentence, a schedule row and an algorithm line for each cycle", () => {
    for (const frame of steps) {
      expect(core.explain(frame).replaceAll("$", "")).toMatch(/^Key bit .{20,182}$/);
      expect(core.schedule(frame).rows.filter(({ current }) => current)).toMatchObject([{ cycle: frame.cycle }]);
      expect(core.algorithm(frame).some(({ current }) => current)).toBe(true);
    }
  });
});

test("the datapath shows only the units and the registers in use", async () => {
  const drawn = async (schedule) => {
    const finished = await run("toy-4", 9n, schedule);
    const { parts } = (await coreOf(finished)).datapath(framesOf(finished)[0]);
    return parts
      .filter(({ kind, signal }) => kind === "unit" || (kind === "register" && signal[0] === "T"))
      .map(({ title }) => title)
      .join();
  };
  expect(await drawn(standardSchedule)).toBe("Register T1,Register T2,Multiplier,Squarer,Adder,Inverter");
  expect(await drawn("XA = x * x; T7 = x * b")).toBe(
    "Register T1,Register T2,Register T7,Multiplier 1,Multiplier 2,Squarer,Adder,Inverter",
  );
});

test("each of the three multipliers opens on its own tree", async () => {
  const finished = await run("B-163", 13n, solution("three-multipliers"));
  const gates = new Tree(multiplierTree(finished.core).plan, false);
  const products = (await coreOf(finished)).operations("multiplier", framesOf(finished)[7]);
  const trees = products.map((product) => productTree(finished, 8, gates, [], product));
  expect(trees.map(({ leaves, rootAgrees }) => [leaves.agreeing, rootAgrees])).toEqual(new Array(3).fill([9, true]));
  expect(new Set(trees.map(({ top }) => top.product)).size).toBe(3);
});

test("a flipped control word is noticed, and the drawing names only signals that exist", async () => {
  for (let bit = 2; bit < 96; bit += 3) {
    const flips = [{ register: "word0", bit, cycle: 1 }];
    const finished = await runOn("toy-4", 3n, { design: "programmable-ladder", flips });
    expect(finished.summary.firstMismatch).toEqual({ cycle: 1, signal: "word0" });
    const { wires, parts } = (await coreOf(finished)).datapath(framesOf(finished)[3]);
    const drawn = [...wires, ...parts].flatMap(({ signal }) => (typeof signal === "string" ? signal : []));
    const known = [...finished.core.registers, ...finished.core.wires].map(({ name }) => name);
    expect(drawn.filter((signal) => !known.includes(signal))).toEqual([]);
  }
});
