// What lesson 7 and the Compare page say that place and route shows. If new results fail here, rewrite those sentences.
import { afterAll, expect, test } from "vitest";
import { chip2, chip4, chip8, chipParallel, chipRam } from "../../content/lessons/07-area-and-time.mdx";
import { bestLeaf, leafResults, seedSpread } from "../../web/src/analysis/comparison/routed-findings.ts";
import { routedCore } from "../../web/src/circuit/device-cores.ts";
import { source } from "../support/course.ts";

afterAll(() => source.release());

test("at 163 bits schoolbook is the fastest, and Karatsuba with 11-bit leaves has the best area × time", () => {
  const [schoolbook] = leafResults;
  expect(schoolbook.leaf).toBe(163);
  expect(bestLeaf("periodNs")).toBe(schoolbook);
  expect(bestLeaf("areaTime").leaf).toBe(11);
  expect(leafResults.at(-1).leaf).toBeLessThan(11);
  expect(leafResults.at(-1).periodNs).toBeGreaterThan(bestLeaf("areaTime").periodNs);
  expect(bestLeaf("luts").leaf).toBe(11);
  for (const { routingNs, periodNs } of leafResults) expect(routingNs).toBeGreaterThan(periodNs / 2);
});

test("on K-163 the parallel ladder is the fastest, and two segments have the best area × time", async () => {
  const figures = async (core) => {
    const names = ["luts", "cycles", "microseconds", "areaTime"];
    return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await core[name].find(source)])));
  };
  const all = [];
  for (const core of [chipParallel, chip2, chip4, chip8, chipRam]) all.push(await figures(core));
  const [parallel, two, four, eight] = all;
  const least = (name) => Math.min(...all.map((each) => each[name]));

  expect(parallel.microseconds).toBe(least("microseconds"));
  expect(two.microseconds / parallel.microseconds).toBeLessThan(two.cycles / parallel.cycles / 2);
  expect(two.areaTime).toBe(least("areaTime"));
  expect(routedCore("parallel-ladder", 163).router).toBe("router2");
  expect(parallel.areaTime / 2).toBeGreaterThan(two.areaTime);
  for (const [before, after] of [
    [two, four],
    [four, eight],
  ]) {
    expect(after.luts / before.luts).toBeGreaterThan(2 / 3);
    expect(after.microseconds / before.microseconds).toBeGreaterThan(2);
  }
  expect(routedCore("double-add-mixed", 163).outcome).toBe("too large");
});

test("the spread over seeds is of several designs", () => {
  expect(seedSpread.designs).toBeGreaterThanOrEqual(3);
  expect(seedSpread.most).toBeGreaterThan(0);
});
