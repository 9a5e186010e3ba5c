import type { Hardware, Job, Pins } from "../cores/core.ts";
import { moduleName } from "../cores/design.ts";
import { InputError } from "../math/input-error.ts";
import { Lockstep, STRETCH } from "./lockstep.ts";
import type { ModifiedCore } from "./modified.ts";
import type { CompiledDesign, Compiler } from "./netlist/compilation.ts";
import { hardwareOf, isModified, MAX_FLIPS, type Setup } from "./setup.ts";
import { Summariser, type Summary } from "./summary.ts";
import type { TraceWindow } from "./trace.ts";
import { VerilatedSimulator } from "./verilated.ts";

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

function checkFlipCycles({ flips }: Setup, { model }: Hardware, ran: number): void {
  const last = Math.max(0, ...flips.map((flip) => flip.cycle));
  if (last <= ran) return;
  // An earlier flip may have cut the RTL short, so the model's count decides.
  const state = model.initial();
  let cycles = 0;
  for (; cycles < last && !model.finished(state); cycles++) model.step(state);
  if (cycles < last) throw new InputError(`There is no cycle ${last} to flip a bit in: this run has ${cycles} cycles.`);
}

export const outcomeAt = (core: Hardware, pins: Pins): Pick<Summary, "result" | "alarm"> => ({
  alarm: core.alarmPort ? pins.get(core.alarmPort) === 1n : undefined,
  result: core.readResult(pins),
});

/** A point multiplication that is checked as it goes. It holds checkpoints, not its trace. */
export class Run {
  private readonly summariser: Summariser;
  private whole: Summary | null = null;

  /** The loaded core, before its first cycle. A modified setup needs its compiled hardware. */
  static async start(setup: Setup, load: ModuleLoader, compiled?: CompiledDesign): Promise<Run> {
    if (setup.flips.length > MAX_FLIPS) throw new InputError(`A run takes at most ${MAX_FLIPS} flipped bits.`);
    const { design, job, core } = await hardwareOf(setup);
    if (compiled) {
      const modified = await (await import("./modified.ts")).ModifiedCore.start(setup, job, core, compiled);
      return new Run(setup, job, core, modified.lockstep, modified);
    }
    if (isModified(setup)) throw new Error("Modified hardware must be compiled first.");
    const simulator = await VerilatedSimulator.create(await load(moduleName(design, job.curve.field, job.k)));
    return new Run(setup, job, core, new Lockstep(simulator, core, setup.flips));
  }

  private constructor(
    readonly setup: Setup,
    readonly job: Job,
    readonly core: Hardware,
    readonly lockstep: Lockstep,
    readonly modified?: ModifiedCore,
  ) {
    this.summariser = new Summariser(core, job);
  }

  get summary(): Summary {
    const summary = this.whole ?? this.summariser.summary(null);
    return this.modified?.revise(summary) ?? summary;
  }

  /** Runs and checks one more stretch. Returns whether any is left. */
  advance(): boolean {
    if (this.whole) return false;
    const stretch = this.lockstep.advance();
    this.summariser.add(stretch);
    this.modified?.add(stretch.window, this.summariser.firstMismatch);
    if (!stretch.isLast) return true;
    checkFlipCycles(this.setup, this.core, stretch.window.data.to);
    const outcome = this.lockstep.readOut((pins) => outcomeAt(this.core, pins));
    this.whole = this.summariser.summary({ ...outcome, finished: stretch.rtlFinished });
    return false;
  }
}

/** A whole run. */
export async function simulate(setup: Setup, load: ModuleLoader, compile?: Compiler): Promise<Run> {
  const build = compile && isModified(setup) ? await (await import("./build.ts")).buildSetup(setup, compile) : null;
  const run = await Run.start(setup, load, build?.design);
  while (run.advance());
  return run;
}

/** Windows that hold the frames of the cycles after `start`, up to `end`, each once. */
export function* windowsAfter({ lockstep, summary }: Run, start: number, end = summary.cycles): Generator<TraceWindow> {
  for (let from = start; from < Math.min(end, summary.cycles); ) {
    const to = Math.min(end, summary.cycles, from - (from % STRETCH) + STRETCH);
    yield lockstep.window(from, to);
    from = to;
  }
}

/** Each of those cycles, with a window that holds its frame. */
export function* cyclesAfter(run: Run, start: number, end?: number): Generator<[cycle: number, window: TraceWindow]> {
  for (const window of windowsAfter(run, start, end)) {
    for (let cycle = window.data.from + 1; cycle <= window.data.to; cycle++) yield [cycle, window];
  }
}
