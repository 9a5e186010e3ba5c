// npm run build:wasm [-- [--verify] [--smallest] NAME...]
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { compile } from "./compile.ts";
import { isFresh, modulePath, storeModule } from "./manifest.ts";
import { type Target, targetsNamed } from "./targets.ts";
import { ensureToolchain, runScript } from "./toolchain.ts";

async function rebuild(target: Target): Promise<void> {
  const bytes = await compile(target);
  storeModule(target, bytes);
  console.log(`${target.name}: built, ${Math.round(bytes.length / 1024)} KB`);
}

async function verify(target: Target): Promise<void> {
  if (!(await compile(target)).equals(readFileSync(modulePath(target)))) {
    throw new Error(`${target.name}: the committed module differs from a build of its sources.`);
  }
  console.log(`${target.name}: the committed module matches a build of its sources`);
}

runScript(async () => {
  const { values, positionals } = parseArgs({
    options: { verify: { type: "boolean" }, smallest: { type: "boolean" } },
    allowPositionals: true,
  });
  const queue = targetsNamed(positionals)
    .filter((target) => !values.smallest || target.isSmallest)
    .filter((target) => values.verify || !isFresh(target));
  if (queue.length === 0) return console.log("Every module is up to date.");

  ensureToolchain();
  // Widest first, so that no long build is left to run alone at the end.
  queue.sort((a, b) => b.bits - a.bits);
  const lanes = Array.from({ length: Math.min(availableParallelism(), 4) }, async () => {
    for (let target = queue.shift(); target; target = queue.shift()) await (values.verify ? verify : rebuild)(target);
  });
  await Promise.all(lanes);
});
