// A simulation loads no drawing and no sentence: those are in folders named view, which it never imports.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

const CORES = "web/src/cores";
const cores = readdirSync(CORES).filter((name) => existsSync(join(CORES, name, "design.ts")));
const isView = (path) => path.split(sep).includes("view");

/** Follows static imports and re-exports. Only `import type` and `export type` vanish at run time. */
function loadedBy(entry) {
  const loaded = new Set([join(entry)]);
  for (const path of loaded) {
    const imports = readFileSync(path, "utf8").matchAll(/^(?:import|export) (?!type )(?:[^;"]* from )?"(\.[^"]+)"/gm);
    for (const [, name] of imports) loaded.add(join(dirname(path), name));
  }
  return [...loaded];
}

test.each([
  ...cores.map((name) => `${CORES}/${name}/hardware.ts`),
  `${CORES}/designs.ts`,
  "web/src/sim/run.ts",
  "web/src/sim/modmul.ts",
])("%s loads no view", (entry) => {
  const loaded = loadedBy(entry);
  expect(loaded.length).toBeGreaterThan(3);
  expect(loaded.filter(isView)).toEqual([]);
});

test.each(cores)("%s keeps its drawings and sentences in its view folder", (name) => {
  const viewFile = /datapath|drawing|floor-plan|sentences|expressions|algorithm|paper|details|schedule/;
  expect(readdirSync(join(CORES, name)).filter((file) => viewFile.test(file))).toEqual([]);
  expect(loadedBy(join(CORES, name, "view/index.ts"))).toContain(join(CORES, "shared/view/drawing.ts"));
});

test("the engine's worker does not load the table of curves, which the first load would pay for twice", () => {
  const loaded = loadedBy("web/src/app/workers/engine-worker.ts");
  expect(loaded).toContain(join("web/src/math/fields.ts"));
  expect(loaded).not.toContain(join("web/src/math/named-curves.ts"));
});
