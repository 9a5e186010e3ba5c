import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { isFresh, readManifest } from "../../wasm/build/manifest.ts";
import { targets } from "../../wasm/build/targets.ts";

test.each(targets)("$name is built from the present sources (if not, run npm run build:wasm)", (target) => {
  expect(isFresh(target)).toBe(true);
});

test("a module goes stale when its sources or its bytes differ from the manifest", () => {
  const [target] = targets;
  const entry = readManifest(target)[target.name];
  expect(isFresh({ ...target, bits: target.bits + 1 })).toBe(false);
  expect(isFresh(target, { [target.name]: { ...entry, wasm: "0" } })).toBe(false);
});

test("imports point one way, and only ui and cli import packages", () => {
  const rank = { math: 0, circuit: 1, cores: 2, sim: 3, formats: 4, ui: 5, cli: 5 };
  const layerOf = (path) => relative("web/src", path).split(sep)[0];
  const sources = readdirSync("web/src", { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const offences = sources.flatMap((file) => {
    const path = join("web/src", file);
    const own = layerOf(path);
    const imports = [...readFileSync(path, "utf8").matchAll(/(?:from |import\(?\s?)"([^"]+)"/g)].map(
      ([, name]) => name,
    );
    const allowed = (name) => {
      if (!name.startsWith(".")) return own === "cli" || (own === "ui" && !name.startsWith("node:"));
      const other = layerOf(join(dirname(path), name));
      return other === own || other === ".." || rank[other] < rank[own];
    };
    return imports.filter((name) => !allowed(name)).map((name) => `${file} imports ${name}`);
  });
  expect(sources.length).toBeGreaterThan(50);
  expect(offences).toEqual([]);
});
