// npm run faults: seeds faults into a copy of each core's RTL, and shows that the tests catch every one.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root, runScript } from "../wasm/build/toolchain.ts";
import { type Fault, type SeededCore, seededCores } from "./seeded-faults.ts";

runScript(async () => {
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !seededCores.some(({ design }) => design === name));
  if (unknown)
    throw new Error(`${unknown} has no faults. These do: ${seededCores.map(({ design }) => design).join(", ")}.`);
  const chosen = seededCores.filter(({ design }) => names.length === 0 || names.includes(design));
  const copy = mkdtempSync(join(tmpdir(), "ladderscope-"));
  const npx = (...args: string[]): { status: number | null; stdout: string; stderr: string } =>
    spawnSync("npx", args, { cwd: copy, encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } });

  /** Only tests of behaviour run, since the test for stale modules would catch any edit. */
  function passes({ design, module, testFile = "every-design" }: SeededCore): boolean {
    const build = npx("tsx", "wasm/build/main.ts", module);
    if (build.status !== 0) throw new Error(`${module} did not build, so the fault proves nothing:\n${build.stderr}`);
    const { stdout } = npx("vitest", "run", `tests/rtl/${testFile}.test.ts`, "-t", `${design}( @slow)? is right on`);
    if (!/Tests .*\d+ (passed|failed)/.test(stdout)) throw new Error(`No test ran for ${design}.`);
    return !/Tests .*\d+ failed/.test(stdout);
  }

  function isCaught(core: SeededCore, { file, from, to }: Fault): boolean {
    const source = readFileSync(join(root, file), "utf8");
    const plain = source.replace(/ +/g, " ");
    if (plain.split(from).length !== 2) throw new Error(`${file} does not have “${from}” exactly once.`);
    writeFileSync(join(copy, file), plain.replace(from, to));
    const survives = passes(core);
    writeFileSync(join(copy, file), source);
    return !survives;
  }

  try {
    for (const entry of ["content", "rtl", "scripts", "tests", "wasm", "web", "package.json", "vitest.config.ts"])
      cpSync(join(root, entry), join(copy, entry), { recursive: true });
    symlinkSync(join(root, "node_modules"), join(copy, "node_modules"));
    for (const core of chosen) {
      const { design, faults } = core;
      if (!passes(core)) throw new Error(`${design} fails its tests with no fault seeded.`);
      for (const [kind, fault] of Object.entries(faults)) {
        const caught = isCaught(core, fault);
        console.log(`${design}, ${kind}: ${caught ? "caught" : "NOT CAUGHT"}`);
        if (!caught) process.exitCode = 1;
      }
    }
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
});
