import type { Core, Job } from "../cores/core.ts";
import { moduleName } from "../cores/designs.ts";
import { InputError } from "../math/input-error.ts";
import { CHECKPOINT_SPACING, Lockstep } from "./lockstep.ts";
import { Machine } from "./machine.ts";
import { coreOf, MAX_FLIPS, type Setup } from "./setup.ts";
import { Summariser, type Summary } from "./summary.ts";
import type { TraceWindow } from "./trace.ts";

export type ModuleLoader = (name: string) => Promise<WebAssembly.Module>;

/** Compiles each module once. A failure is not remembered, so that it can be tried again. */
export function moduleLoader(bytesOf: (name: string) => Promise<BufferSource>): ModuleLoader {
  const compiled = new Map<string, WebAssembly.Module>();
  return async (name) => {
    try {
      const module = compiled.get(name) ?? (await WebAssembly.compile(await bytesOf(name)));
      compiled.set(name, module);
      return module;
    } catch (error) {
      const cause =
        error instanceof WebAssembly.CompileError ? "the file is damaged or incomplete" : (error as Error).message;
      throw new Error(`The hardware module ${name}.wasm could not be loaded: ${cause}.`);
    }
  };
}

/** A finished and checked point multiplication. It holds checkpoints, not its trace. */
export interface Run {
  readonly job: Job;
  readonly core: Core;
  readonly summary: Summary;
  readonly lockstep: Lockstep;
}

function checkFlipCycles({ flips }: Setup, { model }: Core): void {
  const last = Math.max(0, ...flips.map((flip) => flip.cycle));
  const state = model.initial();
  let cycles = 0;
  for (; cycles < last && !model.finished(state); cycles++) model.step(state);
  if (cycles < last) throw new InputError(`There is no cycle ${last} to flip a bit in: this run has ${cycles} cycles.`);
}

/** `onProgress` is awaited between stretches, and may throw to cancel the run. */
export async function simulate(
  setup: Setup,
  load: ModuleLoader,
  onProgress?: (cycles: number) => Promise<void>,
): Promise<Run> {
  if (setup.flips.length > MAX_FLIPS) throw new InputError(`A run takes at most ${MAX_FLIPS} flipped bits.`);
  const { design, job, core } = await coreOf(setup);
  checkFlipCycles(setup, core);
  const machine = await Machine.create(await load(moduleName(design, job.curve.field.bits)));
  const lockstep = new Lockstep(machine, core, setup.flips);
  const summariser = new Summariser(core, job);
  for (;;) {
    const stretch = lockstep.advance();
    summariser.add(stretch);
    if (lockstep.rtlFinished || lockstep.modelFinished) break;
    await onProgress?.(stretch.window.data.to);
  }
  const finished = lockstep.rtlFinished;
  return { job, core, lockstep, summary: summariser.finish(lockstep.readResult(), finished) };
}

/** Every cycle after `start`, each with a window that holds its frame. */
export function* cyclesAfter(
  { lockstep, summary }: Run,
  start: number,
): Generator<[cycle: number, window: TraceWindow]> {
  for (let from = start; from < summary.cycles; ) {
    const to = Math.min(summary.cycles, from - (from % CHECKPOINT_SPACING) + CHECKPOINT_SPACING);
    const window = lockstep.window(from, to);
    for (let cycle = from + 1; cycle <= to; cycle++) yield [cycle, window];
    from = to;
  }
}
