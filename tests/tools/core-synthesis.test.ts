import { expect, test } from "vitest";
import { coreSweep } from "../../scripts/synth/core-sweep.ts";
import { synthesiseCore } from "../../scripts/synth/measure-cores.ts";
import { ensureToolchain } from "../../wasm/build/toolchain.ts";
import { synthesisOf } from "../../web/src/circuit/synthesis.ts";

test("Yosys gives a committed row again, carry chain and all", async () => {
  ensureToolchain();
  const row = await synthesiseCore(coreSweep.find(({ id, bits }) => id === "interleaved-msb" && bits === 192));
  expect(row).toEqual({ ...synthesisOf("interleaved-msb", 192), seconds: row.seconds });
  expect(row.path.carryBlocks).toBeGreaterThan(192 / 4 / 2);
});
