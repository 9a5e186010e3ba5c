// Bundled into the benchmark's page: the engine's own code, timed without the worker around it.
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { Machine } from "../../web/src/sim/machine.ts";
import { simulate } from "../../web/src/sim/run.ts";

export async function timeRuns(base64, curve, k, rounds) {
  const module = await WebAssembly.compile(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
  const setup = parseSetup({ design: "parallel-ladder", curve, k });
  const times = { bare: [], checked: [] };
  for (let round = 0; round < rounds; round++) {
    let start = performance.now();
    const { core, summary } = await simulate(setup, async () => module);
    times.checked.push(performance.now() - start);
    if (!summary.agrees) throw new Error("The run does not agree.");

    const machine = await Machine.create(module);
    core.load(machine);
    start = performance.now();
    machine.tick(summary.cycles);
    times.bare.push(performance.now() - start);
    if (machine.get(core.donePort) !== 1n) throw new Error("The bare run did not finish.");
  }
  return times;
}
