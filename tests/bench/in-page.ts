// Bundled into the benchmark's page: the engine's own code, timed without the worker around it.

import { acquire, freshRun } from "../../web/src/analysis/traces.ts";
import { designById } from "../../web/src/cores/designs.ts";
import { stockFiles } from "../../web/src/cores/sources.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { Batch } from "../../web/src/sim/batch.ts";
import { buildSetup } from "../../web/src/sim/build.ts";
import { compileWith } from "../../web/src/sim/netlist/compile.ts";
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

/** Whole traces beside as many bare runs, in turns. The bare runs' loading is not timed. */
export async function timeTraces(base64, typed, count, rounds) {
  const module = await moduleOf(base64);
  const batch = await Batch.open(parseSetup(typed), async () => module);
  const simulator = await VerilatedSimulator.create(module);
  const times = { bare: [], traces: [] };
  for (let round = 0; round < rounds; round++) {
    let start = performance.now();
    const steps = acquire(batch, { count, noise: 40, probe: "all", seed: round });
    let step = steps.next();
    while (!step.done) step = steps.next();
    times.traces.push(performance.now() - start);
    const { points, lengths } = step.value;
    times.cycles = lengths[0];

    const loaded = points.map((point, run) => {
      batch.core({ ...freshRun(batch.job, round, run), point }).load(simulator);
      return simulator.snapshot();
    });
    start = performance.now();
    for (const [run, snapshot] of loaded.entries()) {
      simulator.restore(snapshot);
      simulator.tick(lengths[run]);
    }
    times.bare.push(performance.now() - start);
    if (simulator.get("done_o") !== 1n) throw new Error("The bare run did not finish.");
  }
  return times;
}

/** Checked runs on both engines, in turns. With no `edit`, a file gains a comment, so both run the same hardware. */
export async function timeEngines(base64, typed, edit, rounds) {
  const stock = parseSetup(typed);
  const last = stockFiles(designById(stock.design)).at(-1);
  const edited = { ...stock, edits: [edit ?? { ...last, text: `${last.text}// Edited.\n` }] };
  const { design } = await buildSetup(edited, compileWith(globalThis.yosys));
  const times = { verilated: [], second: [] };
  for (let round = 0; round < rounds; round++) {
    for (const [engine, setup, compiled] of [
      ["verilated", stock],
      ["second", edited, design],
    ]) {
      const start = performance.now();
      const run = await Run.start(setup, () => moduleOf(base64), compiled);
      while (run.advance());
      times[engine].push(performance.now() - start);
      if (!run.summary.agrees || run.summary.modified?.resultOnly) throw new Error("The run was not checked in full.");
    }
  }
  return times;
}
