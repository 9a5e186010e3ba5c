// Bundled into the benchmark's page: the engine's own code, timed without the worker around it.
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { Machine } from "../../web/src/sim/machine.ts";
import { simulate } from "../../web/src/sim/run.ts";

const modules = new Map();

export async function timeRuns(base64, typed, rounds, kinds = ["checked", "bare"]) {
  if (!modules.has(base64))
    modules.set(
      base64,
      await WebAssembly.compile(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))),
    );
  const module = modules.get(base64);
  const setup = parseSetup(typed);
  const times = { bare: [], checked: [] };
  let run = null;
  for (let round = 0; round < rounds; round++) {
    let start = performance.now();
    if (kinds.includes("checked") || !run) run = await simulate(setup, async () => module);
    times.checked.push(performance.now() - start);
    if (!run.summary.agrees) throw new Error("The run does not agree.");
    times.cycles = run.summary.cycles;
    if (!kinds.includes("bare")) continue;

    // A browser's clock is too coarse for one short run.
    const machines = await Promise.all(
      Array.from({ length: Math.ceil(10_000 / times.cycles) }, () => Machine.create(module)),
    );
    for (const machine of machines) run.core.load(machine);
    start = performance.now();
    for (const machine of machines) machine.tick(times.cycles);
    times.bare.push((performance.now() - start) / machines.length);
    if (machines[0].get(run.core.donePort) !== 1n) throw new Error("The bare run did not finish.");
  }
  return times;
}
