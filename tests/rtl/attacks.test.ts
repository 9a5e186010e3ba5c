import { describe, expect, test } from "vitest";
import { attackIds } from "../../web/src/analysis/attacks/catalogue.ts";
import { challenges } from "../../web/src/analysis/attacks/challenges.ts";
import {
  betterGuess,
  correlate,
  correlationOf,
  meansByPrediction,
} from "../../web/src/analysis/attacks/correlation.ts";
import { cyclesOfBuilds, runExperiment } from "../../web/src/analysis/attacks/experiment.ts";
import { weakCurve } from "../../web/src/analysis/attacks/faults.ts";
import { welch } from "../../web/src/analysis/attacks/t-test.ts";
import { blueprintOf, labCurve, startOf, targetSetup } from "../../web/src/analysis/attacks/target.ts";
import { synthesisOf } from "../../web/src/circuit/synthesis.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { BUILD_BITS, builds } from "../../web/src/cores/protected-ladder/builds.ts";
import { defences } from "../../web/src/cores/protected-ladder/design.ts";
import { findingText, rightBits } from "../../web/src/formats/finding-text.ts";
import { attackLink, attacksLink, firstChoice } from "../../web/src/formats/links/attacks.ts";
import { isOnCurve, multiplyPoint } from "../../web/src/math/affine.ts";
import { findCurve } from "../../web/src/math/named-curves.ts";
import { verify } from "../../web/src/math/protocols.ts";
import { Batch } from "../../web/src/sim/batch.ts";
import { slowIf } from "../support/tiers.ts";

const run = (attack, defences = [], changes = {}) =>
  runExperiment({ attack, defences, seed: 1, ...changes }, loadModule);

// An x is an attack that works. The columns: none, fixed-length, random-z, blind-k, random-registers, check-point, all.
const table = {
  timing: "x . x . x x .",
  "one-trace": "x x x x . x .",
  averaging: "x x x . . x .",
  correlation: "x x . . x x .",
  "t-test": "x x . x x x .",
  glitch: "x x x . . x .",
  "weak-curve": "x x x . x . .",
};
const works = (attack, column) => table[attack].split(" ")[column] === "x";

describe.each(attackIds)("%s", (attack) => {
  const isDear = (column) => ["correlation", "t-test"].includes(attack) && column > 0;
  const cells = builds.map(({ id, on }, column) => [
    `${works(attack, column) ? "works" : "fails"} on ${id}${slowIf(isDear(column))}`,
    on,
    column,
  ]);

  test.each(cells)("%s", async (_, on, column) => {
    // Each column has another key.
    const finding = await run(attack, on, { seed: column + 1 });
    expect(finding.isBroken).toBe(works(attack, column));
    expect(findingText(finding)).not.toMatch(/undefined|NaN/);
    if (!finding.key) return;
    const share = rightBits(finding.key) / (finding.key.guessed.length - 1);
    if (finding.isBroken) expect(finding.key.guessed).toBe(finding.key.actual);
    else expect(Math.abs(share - 0.5), "no better than chance").toBeLessThan(0.13);
  });
});

test("noise defeats one trace, and averaging wins the key back", async () => {
  const { stages, key } = await run("averaging");
  const right = stages.map(({ guessed }) => rightBits({ ...key, guessed }));
  expect(right[0]).toBeLessThan(135);
  expect(right).toEqual(right.toSorted((a, b) => a - b));
  expect(right.at(-1)).toBe(161);
});

test("correlation needs only traces and points, and its pictures show what their captions say", async () => {
  const { traces, bits, before, key } = await run("correlation", [], { count: 200 });
  // The attacker's own chip has another key.
  const blueprint = blueprintOf(await Batch.open(targetSetup([], 99), loadModule), []);
  const [first] = correlate(structuredClone(traces), labCurve, blueprint);
  expect(`${betterGuess(first)}`).toBe(key.actual[1]);

  const start = startOf({ before }, 5);
  const [right, wrong] = [0, 1].map((other) => bits[5].predictions[Number(key.actual[6]) ^ other]);
  const slope = (prediction) => {
    const means = meansByPrediction(prediction, traces, start);
    return (means.at(-1).measured - means[0].measured) / (means.at(-1).predicted - means[0].predicted);
  };
  expect(Math.abs(slope(right) - 1)).toBeLessThan(0.45);
  expect(Math.abs(slope(wrong))).toBeLessThan(0.45);
  const shifted = [-3, -2, -1, 1, 2, 3].map((by) => correlationOf(right, traces, start + by));
  expect(correlationOf(right, traces, start)).toBeGreaterThan(1.5 * Math.max(...shifted));
});

test("with too few traces, correlation fails", async () => {
  expect((await run("correlation", [], { count: 5 })).isBroken).toBe(false);
});

test("Welch's t is the difference of the means over its standard error", () => {
  expect(welch([1, 2, 3, 4], [2, 4, 6])).toBeCloseTo(-1.5 / Math.sqrt(5 / 3 / 4 + 4 / 3), 12);
  expect([welch([2, 2], [2, 2]), welch([3, 3], [2, 2])]).toEqual([0, Infinity]);
});

test("the weak points are of small order on the twist, and not on the curve", async () => {
  const { points } = await run("weak-curve");
  expect(points.map(({ order }) => order)).toEqual([31n, 907n]);
  for (const { order, point, guessed } of points) {
    expect([isOnCurve(weakCurve, point), isOnCurve(labCurve, point)]).toEqual([true, false]);
    expect(multiplyPoint(weakCurve, order, point)).toBeNull();
    expect(guessed).toBe(targetSetup([], 1).k % order);
  }
});

test("each defence costs the cycles that its design says", async () => {
  const [none, ...others] = await cyclesOfBuilds(loadModule);
  const [padding, scaling, blinding, ...rest] = others.map((cycles) => cycles - none);
  expect([none, padding, scaling, ...rest]).toEqual([1306, 2 + 2 * 6, 4, 0, 10, 1908 - 1306]);
  expect((blinding - 82) / 6).toBeGreaterThan(72);
});

test("each defence costs LUTs, and all five cost most", () => {
  const [none, ...others] = builds.map(({ id }) => synthesisOf(id, BUILD_BITS).luts);
  expect(Math.min(...others)).toBeGreaterThan(none);
  expect(Math.max(...others)).toBe(others.at(-1));
});

describe.each([1, 2, 3, 999_999])("with the seed %i, a challenge can be solved from what it shows", (seed) => {
  const toy = findCurve("toy-8");
  const shown = async (id) => challenges[id](seed, loadModule);

  test.each(["leaked-nonce", "repeated-nonce"])("%s", async (id) => {
    const { given, answer } = await shown(id);
    const publicKey = multiplyPoint(toy, answer, toy.subgroup.generator);
    const [[e, r, s], second] = given.slice(0, 2).map((line) => line.match(/(?<== )\d+/g).map(BigInt));
    expect(verify(toy, toy.subgroup, { publicKey, e, r, s }).isValid).toBe(true);
    const fits = (d, k) =>
      (s * k - e - d * r) % 127n === 0n &&
      (second.length === 1 ? k === second[0] : (second[2] * k - second[0] - d * r) % 127n === 0n);
    const all = Array.from({ length: 127 }, (_, i) => BigInt(i));
    expect(all.filter((d) => all.some((k) => fits(d, k)))).toEqual([answer]);
  });

  test("glitch", async () => {
    const { given, answer } = await shown("glitch");
    expect(`1${given.map((line) => Number(!line.includes("the right result"))).join("")}`).toBe(answer.toString(2));
  });

  test("blinded", async () => {
    const { given, answer } = await shown("blinded");
    const scalar = BigInt(`0b${given[0].match(/[01]+/)}`);
    expect([scalar > 127n, scalar % 127n]).toEqual([true, answer]);
  });

  test("averaging", async () => {
    const { averaged, answer } = await shown("averaging");
    expect(averaged.stages.at(-1).guessed.slice(0, 9)).toBe(answer.toString(2));
  });
});

test("the lab's link holds all that is chosen, and refuses what cannot be", () => {
  const choice = {
    seed: 7,
    attack: "correlation",
    defences: ["random-z", "blind-k"],
    count: 50,
    noise: 2.5,
    picture: 2,
    bit: 100,
    nonce: "repeated",
    isPresenting: true,
  };
  const link =
    "#/attacks?v=1&attack=correlation&defend=random-z,blind-k&count=50&noise=2.5&picture=2&bit=100&nonce=repeated&present=1&seed=7";
  expect([attacksLink.write(choice), attacksLink.read(link)]).toEqual([link, choice]);
  expect(attacksLink.read(attackLink())).toEqual(firstChoice);
  expect(() => attacksLink.read(link.replace("count=50", "count=3001"))).toThrow(/from 1 to 3,000/);
  expect(() => attacksLink.read(link.replace("blind-k", "blind"))).toThrow(/no defence/);
  expect(() => attacksLink.read(link.slice(0, -8))).toThrow(/cut short/);
});

test("a seed keeps its key and its random values, so that a link replays", async () => {
  const batch = await Batch.open(targetSetup(defences, 1), loadModule);
  expect([batch.job.k, batch.core().scalar].map((value) => value.toString(16))).toEqual([
    "31d7065438a3f4c907086b8cd2382257cd98b08e8",
    "2704097ab0150f037448cc393a8e79575bfec5caec7ba8f741a43392feb7ac",
  ]);
});
