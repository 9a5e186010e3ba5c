// Lints every core at every field width, since a warning can depend on the width.
import { designArguments, targetsNamed } from "./targets.ts";
import { ensureToolchain, runScript, tool } from "./toolchain.ts";

runScript(async () => {
  ensureToolchain();
  for (const target of targetsNamed(process.argv.slice(2))) {
    await tool("verilator", ["--lint-only", "-Wall", ...designArguments(target)]);
    console.log(`${target.name}: no warnings`);
  }
});
