import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { curvesOf } from "../../web/src/cores/design-curves.ts";
import { defences, protectedLadder, readDefences } from "../../web/src/cores/protected-ladder/design.ts";
import { ladderLink, linkToRun } from "../../web/src/formats/links/ladder.ts";
import { linesNamed } from "../../web/src/formats/source-marks.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { allPoints, isOnCurve, multiplyPoint } from "../../web/src/math/affine.ts";
import { withCoefficients } from "../../web/src/math/curves.ts";
import { findCurve } from "../../web/src/math/named-curves.ts";
import { Lockstep } from "../../web/src/sim/lockstep.ts";
import { outcomeAt, simulate } from "../../web/src/sim/run.ts";
import { hardwareOf, jobOf, runKey, setupOn } from "../../web/src/sim/setup.ts";
import { cyclesByPhase } from "../../web/src/sim/summary.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";
import hardCases from "../cases/hard-cases.json";
import { opensslMultiple, pointFromHex, scalarsBelowOrder } from "../support/curves.ts";
import { coreOf, framesOf } from "../support/runs.ts";
import { slowIf } from "../support/tiers.ts";

const design = protectedLadder.id;
const offered = curvesOf(protectedLadder);
const combinations = Array.from({ length: 32 }, (_, bits) => defences.filter((_, i) => (bits >> i) & 1).join());
const run = (name, k, options, changes = {}) =>
  simulate({ ...setupOn(design, findCurve(name), k, options), ...changes }, loadModule);
const outcome = ({ summary: { result, agrees, alarm } }) => ({ result, agrees, alarm });
const good = (result) => ({ result, agrees: true, alarm: false });

const isQuick = (defend) => [1, defences.length].includes(defend.split(",").length);

describe.each(combinations.map((defend) => [`[${defend}]${slowIf(!isQuick(defend))}`, defend]))(
  "with %s",
  (_, defend) => {
    const first = 1000 * combinations.indexOf(defend);

    test("is right for every key of the 4-bit curves, on points in the subgroup and outside it", async () => {
      let seed = first;
      for (const curve of offered.filter(({ field }) => field.bits === 4)) {
        const points = allPoints(curve).filter(({ x }) => x !== 0n);
        for (let k = 0n; k < 16n; k++) {
          for (const constantTime of [false, true]) {
            const point = points[++seed % points.length];
            const finished = await run(curve.name, k, { defend, seed: `${seed}`, constantTime }, { point });
            expect(outcome(finished), `${curve.name}, seed ${seed}`).toEqual(good(multiplyPoint(curve, k, point)));
          }
        }
      }
    });

    test("agrees with OpenSSL on every standard curve", async () => {
      for (const curve of offered.filter(({ secName }) => secName)) {
        const [k] = scalarsBelowOrder(curve, 1);
        const finished = await run(curve.name, k, { defend, seed: `${first}` });
        expect(outcome(finished), curve.name).toEqual(good(opensslMultiple(curve, k).point));
      }
    });

    test("is right in the hard cases @slow", async () => {
      const cases = hardCases.filter(
        ({ curve, why }) => offered.some(({ name }) => name === curve) && !/^x = 0:/.test(why),
      );
      expect(cases.length).toBeGreaterThan(15);
      for (const [i, { why, result, ...typed }] of cases.entries()) {
        const finished = await simulate(
          parseSetup({ ...typed, design, options: { defend, seed: `${first + i}` } }),
          loadModule,
        );
        expect(outcome(finished), `${typed.curve}: ${why}`).toEqual(good(pointFromHex(result)));
      }
    });
  },
);

test("with no defence, its working registers are the parallel ladder's in every cycle", async () => {
  const workingOf = (finished) =>
    framesOf(finished).map(({ after }) => ["X1", "Z1", "X2", "Z2", "T1", "T2"].map(after));
  expect(workingOf(await run("toy-8", 45n, {}))).toEqual(
    workingOf(await run("toy-8", 45n, {}, { design: "parallel-ladder" })),
  );
});

test.each(["all", "fixed-length"])("with %s, every key and seed takes the same cycles", async (defend) => {
  for (const { name, field, subgroup } of offered) {
    const full = (1n << BigInt(field.bits)) - 1n;
    const edges = [0n, 1n, subgroup.order - 1n, subgroup.order, full / 2n, full].filter((k) => k <= full);
    const keys = name === "toy-8" ? Array.from({ length: 256 }, (_, k) => BigInt(k)) : edges;
    const cycles = new Set();
    for (const [seed, k] of keys.entries())
      cycles.add((await run(name, k, { defend, seed: `${seed}` })).summary.cycles);
    expect(cycles.size, name).toBe(1);
  }
});

test("with every defence, B-163 takes the cycles that the docs give", async () => {
  const { summary, core } = await run("B-163", 5n, { defend: "all" });
  expect(Object.entries(cyclesByPhase(summary))).toEqual(
    Object.entries({
      "check-input": 5,
      blind: 82,
      pad: 2,
      setup: 3,
      randomise: 4,
      ladder: 6 * 245,
      prepare: 7,
      invert: 326,
      recover: 4,
      "check-result": 5,
    }),
  );
  expect(core.phases.map(({ id }) => id)).toEqual(summary.spans.phase.map(({ id }) => id));
});

test("blinding leaves no bit of a key as it was, although n is close to a power of two", async () => {
  const { job } = await run("B-163", scalarsBelowOrder(findCurve("B-163"), 1)[0], { defend: "blind-k" });
  const create = await protectedLadder.loadHardware();
  let changed = 0n;
  for (let seed = 0; seed < 40; seed++)
    changed |= create({ ...job, options: { ...job.options, seed: `${seed}` } }).scalar ^ job.k;
  expect(BigInt.asUintN(162, changed)).toBe(2n ** 162n - 1n);
});

test("the last step of a key bit writes all four registers, wherever the coin sends the points", async () => {
  const finished = await run("toy-k16", 0xb5a7n, { defend: "random-registers" });
  const steps = framesOf(finished).filter(({ cycle }) => finished.summary.spans.bit.some(({ last }) => last === cycle));
  expect(new Set(steps.map(({ before }) => `${before("swapped")}${before("swap_next")}`)).size).toBe(4);
  for (const { before, after } of steps)
    expect(["X1", "Z1", "X2", "Z2"].filter((name) => before(name) === after(name))).toEqual([]);
});

test("the check refuses exactly the points that are off the curve, as the model does, and lets nothing out", async () => {
  const { job } = await hardwareOf(setupOn(design, findCurve("toy-4"), 5n, { defend: "check-point" }));
  const create = await protectedLadder.loadHardware();
  const simulator = await VerilatedSimulator.create(await loadModule("protected_ladder-4"));
  for (let both = 16n; both < 256n; both++) {
    const point = { x: both >> 4n, y: both & 15n };
    const core = create({ ...job, point });
    const lockstep = new Lockstep(simulator, core);
    const { window, rtlFinished } = lockstep.advance();
    const isOff = !isOnCurve(job.curve, point);
    expect([window.firstMismatch(), rtlFinished, window.data.to === 5]).toEqual([null, true, isOff]);
    const result = isOff ? { x: 0n, y: 0n } : multiplyPoint(job.curve, 5n, point);
    expect(outcomeAt(core, simulator)).toEqual({ alarm: isOff, result });
  }
});

test("a flip in the ladder raises the alarm, where without the check a wrong point comes out", async () => {
  const flips = [{ register: "Z2", bit: 3, cycle: 40 }];
  const [checked, unchecked] = await Promise.all(
    ["check-point", ""].map((defend) => run("B-163", 0xabcden, { defend }, { flips })),
  );
  expect(outcome(checked)).toEqual({ alarm: true, agrees: false, result: { x: 0n, y: 0n } });
  expect([unchecked.summary.alarm, isOnCurve(findCurve("B-163"), unchecked.summary.result)]).toEqual([false, false]);
  expect((await coreOf(checked)).explain(framesOf(checked).at(-1))).toMatch(/raises its alarm/);
});

test.each(["all", "random-registers", "check-point,random-z"])(
  "explains every cycle with %s, truly and within its room",
  async (defend) => {
    const curve = findCurve("toy-8");
    const finished = await run(curve.name, 45n, { defend });
    const core = await coreOf(finished);
    let assignments = 0;
    for (const frame of framesOf(finished)) {
      const at = `cycle ${frame.cycle}`;
      const sentence = core.explain(frame);
      expect(
        sentence.replace(/[$\\^{}]/g, "").replace(/(bit|,) \d+( of \d+)?/g, (text) => `${text}00`),
        at,
      ).toMatch(/^(?!A flip).{30,189}\.$/);
      for (const [, dest, a, sign, b] of sentence.matchAll(/\$([XZT]\d) ← (\w+)(·| \+ |²)(\w*)\$/g)) {
        const [left, right] = [a, b || a].map(frame.before);
        expect(frame.after(dest), sentence).toBe(sign === " + " ? left ^ right : curve.field.multiply(left, right));
        assignments++;
      }
      expect(
        core.schedule(frame).rows.filter(({ current }) => current),
        at,
      ).toHaveLength(1);
      expect(
        core.algorithm(frame).some(({ current }) => current),
        at,
      ).toBe(true);
      expect(
        core.registers.filter(({ name }) => !core.expressions(frame).held[name]),
        at,
      ).toEqual([]);
      for (const { file, name } of core.sourceMarks(frame))
        expect(linesNamed(readFileSync(file, "utf8").split("\n"), name), `${file}: ${name}`).toHaveLength(1);
      const { wires, parts } = core.datapath(frame);
      for (const { name, writer } of core.registers.filter(({ group }) => group === "Working")) {
        const lit = wires.filter((wire) => wire.lit && wire.title.endsWith(`multiplexer for ${name}`));
        expect(lit.length, `${name} in ${at}`).toBe(Number(writer(frame.before) !== null));
        if (typeof lit[0]?.signal === "string") expect(frame.before(lit[0].signal), at).toBe(frame.after(name));
      }
      if (frame.before("k") !== frame.after("k"))
        expect(parts.find(({ title }) => title === "Key adder").lit).toBe("control");
    }
    expect(assignments).toBeGreaterThan(10);
  },
);

test("every defence is tagged in the RTL", () => {
  const folder = "rtl/core/protected_ladder";
  const text = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, "utf8"));
  expect(new Set(text.join().match(/(?<=DEFENCE )[a-z-]+(?=:)/g))).toEqual(new Set(defences));
});

describe("its options", () => {
  const setup = (options) => parseSetup({ design, curve: "toy-8", k: "45", options });

  test("are read as people type them", () => {
    for (const text of ["random-z,blind-k", " Blind-K , random-z,", "blind-k random-z", "random-z+blind-k+random-z"])
      expect(readDefences(text)).toEqual(["random-z", "blind-k"]);
    expect([readDefences("ALL"), readDefences("none"), readDefences("")]).toEqual([defences, [], []]);
    expect(() => setup({ defend: "random-z,blinding" })).toThrow(/no defence .blinding.*fixed-length/);
    for (const seed of ["-1", "1.5", "", "1234567890"])
      expect(() => setup({ seed })).toThrow(/seed must be a whole number/);
  });

  test("are in a run's link and identity", () => {
    const given = setup({ defend: "all", seed: "7" });
    expect(runKey(ladderLink.read(linkToRun(given)).setup)).toBe(runKey(given));
    expect(runKey(setup({ defend: "all", seed: "8" }))).not.toBe(runKey(given));
    expect(runKey(setup({ defend: "none", seed: "01" }))).toBe(runKey(setup({})));
  });

  test("are refused by other designs, and where n is unknown", () => {
    expect(() => jobOf({ ...setup({ defend: "all" }), design: "ram-ladder" })).toThrow(/Only protected-ladder/);
    const curve = withCoefficients(findCurve("toy-8"), 1n, 7n);
    const own = (defend) => ({ ...setup({ defend }), curve, point: allPoints(curve).at(-1) });
    expect(() => jobOf(own("blind-k"))).toThrow(/need the curve’s order/);
    expect(jobOf(own("random-z,check-point")).curve.b).toBe(7n);
  });
});
