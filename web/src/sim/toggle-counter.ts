// Counts toggles where the signals lie, in a Verilated module's memory. Copying them out first would take as long as the simulation.
import type { MemoryProbe, VerilatedSimulator } from "./verilated.ts";
import { bodyOf, Code, I64, moduleOf, op } from "./wasm-code.ts";

/** By the bytes that each one loads. */
const loads: Readonly<Record<number, number>> = { 1: 0x31, 2: 0x33, 4: 0x35, 8: op.load };

/**
 * For each group, a function that gives how many of its bits have changed since it was last called.
 * They keep the earlier values in the scratch memory, so nothing may be recorded meanwhile.
 */
export function toggleCounters(
  { memory, scratch }: VerilatedSimulator,
  groups: readonly (readonly MemoryProbe[])[],
): (() => number)[] {
  let earlier = scratch.start;
  const functions = groups.map((probes, i) => {
    const code = new Code().put(op.constant, 0);
    for (const { address, bytes } of probes) {
      for (let at = 0; at < bytes; at += 8, earlier += 8) {
        code.put(op.int, 0).memory(loads[Math.min(bytes - at, 8)] as number, address + at);
        code.put(op.set, 0, op.get, 0).load(earlier).put(op.xor, op.ones, op.add);
        code.put(op.int, 0, op.get, 0).memory(op.store, earlier);
      }
    }
    return { name: `${i}`, signature: "count" as const, body: bodyOf(code.put(op.wrap), 1, I64) };
  });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(moduleOf([], functions)), { design: { memory } });
  return functions.map(({ name }) => exports[name] as () => number);
}
