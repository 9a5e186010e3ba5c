// Bundled into the benchmark's page: the engine's own code, timed without the worker around it.
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { Run, simulate } from "../../web/src/sim/run.ts";
import { VerilatedSimulator } from "../../web/src/sim/verilated.ts";

const modules = new Map();

async function moduleOf(base64) {
  if (!modules.has(base64))
    modules.set(
      base64,
      await WebAssembly.compile(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))),
    );
  return modules.get(base64);
}

/** A whole run against its first tenth, in turns, so that a slow spell of the machine falls on both alike. */
export async function timeGrowth(base64, typed) {
  const start = () => Run.start(parseSetup(typed), () => moduleOf(base64));
  const runs = { whole: await start(), tenth: await start() };
  const times = { whole: 0, tenth: 0 };
  for (let goesOn = true; goesOn; ) {
    for (const [name, stretches] of [
      ["tenth", 10],
      ["whole", 100],
    ]) {
      const began = performance.now();
      for (let i = 0; i < stretches; i++) goesOn = runs[name].advance();
      times[name] += performance.now() - began;
    }
  }
  if (!runs.whole.summary.agrees) throw new Error("The run does not agree.");
  return { ...times, cycles: runs.whole.summary.cycles, fewerCycles: runs.tenth.summary.cycles };
}

export async function timeRuns(base64, typed, rounds, isBareOnly = false) {
  const module = await moduleOf(base64);
  const setup = parseSetup(typed);
  const times = { bare: [], checked: [] };
  let run = null;
  for (let round = 0; round < rounds; round++) {
    let start = performance.now();
    if (!isBareOnly || !run) run = await simulate(setup, async () => module);
    times.checked.push(performance.now() - start);
    if (!run.summary.agrees) throw new Error("The run does not agree.");
    times.cycles = run.summary.cycles;

    // A browser's clock is too coarse for one short run.
    const simulators = await Promise.all(
      Array.from({ length: Math.ceil(10_000 / times.cycles) }, () => VerilatedSimulator.create(module)),
    );
    for (const simulator of simulators) run.core.load(simulator);
    start = performance.now();
    for (const simulator of simulators) simulator.tick(times.cycles);
    times.bare.push((performance.now() - start) / simulators.length);
    if (simulators[0].get(run.core.donePort) !== 1n) throw new Error("The bare run did not finish.");
  }
  return times;
}
